// Lists and handles that offer as little as those of real engines do.
#pragma once

#include <cstdint>
#include <vector>

namespace support {

/// Its iterator has only what a range-for needs, and cannot be assigned, like that of a TArray.
template <class Element>
struct BareList {
  class Iterator {
  public:
    explicit Iterator(const Element* at) : at_{at} {}
    Iterator(const Iterator&) = default;
    Iterator& operator=(const Iterator&) = delete;

    const Element& operator*() const { return *at_; }
    Iterator& operator++() {
      ++at_;
      return *this;
    }
    bool operator!=(const Iterator& other) const { return at_ != other.at_; }

  private:
    const Element* at_;
  };

  [[nodiscard]] Iterator begin() const {
    ++walks;
    return Iterator{elements.data()};
  }
  [[nodiscard]] Iterator end() const { return Iterator{elements.data() + elements.size()}; }

  std::vector<Element> elements;
  mutable int walks = 0;
};

// NOLINTBEGIN(readability-identifier-naming)
template <class Element>
struct UnrealArray : BareList<Element> {
  [[nodiscard]] const Element* GetData() const { return this->elements.data(); }
  [[nodiscard]] int Num() const { return static_cast<int>(this->elements.size()); }
};
// NOLINTEND(readability-identifier-naming)

template <class Element>
struct GodotVector : BareList<Element> {
  [[nodiscard]] const Element* ptr() const { return this->elements.data(); }
  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(this->elements.size());
  }
};

/// Like Godot's Ref, it gives a pointer and has no operator bool.
template <class Value>
struct GodotRef {
  const Value* held = nullptr;

  const Value* operator*() const { return held; }
  bool operator==(const Value* other) const { return held == other; }
};

/// A handle whose operator* returns by value.
template <class Value>
struct CopyingHandle {
  const Value* original = nullptr;

  Value operator*() const { return *original; }
  explicit operator bool() const { return original != nullptr; }
};

} // namespace support
