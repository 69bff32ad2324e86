#include "support/catch.hpp"

#include <wits/core/scratch.hpp>

#include <array>
#include <cstdint>
#include <memory>

TEST_CASE("scratch space is aligned and does not overlap") {
  alignas(64) std::array<std::byte, 256> memory{};
  wits::Scratch scratch{std::span{memory}.subspan(1)};
  CHECK(scratch.take<std::byte>(3).data() == &memory[64]);
  CHECK(scratch.take<std::byte>(128).data() == &memory[128]);
  CHECK(scratch.status());
}

TEST_CASE("too little scratch space is an error that stays, and gives a size") {
  alignas(64) std::array<std::byte, 64> memory{};
  wits::Scratch scratch{memory};
  CHECK(scratch.take<float>(17).empty());
  CHECK(scratch.take<float>(1).empty());
  CHECK(scratch.status().error().problem == wits::Problem::scratch_too_small);
  CHECK(scratch.status().error().number == 192);
}

TEST_CASE("an absurd request does not wrap round") {
  alignas(64) std::array<std::byte, 64> memory{};
  wits::Scratch scratch{memory};
  CHECK(scratch.take<float>(std::size_t{1} << (sizeof(std::size_t) * 8 - 2)).empty());
  CHECK_FALSE(scratch.status());
}

TEST_CASE("scratch space may be larger than 2 GiB") {
  SKIP_UNLESS(sizeof(std::size_t) == 8)
  constexpr std::size_t size = (std::size_t{1} << 31U) + 4096;
  std::allocator<std::byte> allocator; // Its memory is never touched, so it costs nothing.
  std::byte* const memory = allocator.allocate(size);
  wits::Scratch scratch{{memory, size}};
  CHECK(scratch.take<std::byte>(size - 1024).size() == size - 1024);
  CHECK(scratch.status());
  CHECK(scratch.take<std::byte>(2048).empty());
  CHECK(scratch.status().error().number == INT32_MAX);
  allocator.deallocate(memory, size);
}
