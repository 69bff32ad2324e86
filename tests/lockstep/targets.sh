# The targets of scripts/portability: what each needs, and how it is built and run.
# shellcheck shell=bash disable=SC2034,SC2154 # The script shares `out`, `target` and `lack`.

native=({gcc,clang}-{avx2,sse2,scalar,O0,avx512,dispatch})
cross=(aarch64 windows wasm)
others=(xsimd contraction old-clang gcc-headers clang-headers current current-wasm current-tests)

golden=tests/lockstep/golden.txt
conda=${WITS_CONDA_PREFIX:-$out/conda}
current_gcc=$conda/bin/x86_64-conda-linux-gnu-g++
mapfile -t engine_flags <tests/engine/flags.txt
engine_flags+=(-std=c++20 -ffp-contract=off -Werror)

# needs PROGRAM [PACKAGE...]
needs() {
  { (($# == 1)) || scripts/setup "${@:2}"; } && command -v "$1" >/dev/null && return
  lack="it needs $1${2:+ (Debian: ${*:2})}"
  return 1
}

needs_processor() {
  for feature; do
    grep -qsw "$feature" /proc/cpuinfo && continue
    lack="it needs Linux on an x86-64 processor with $feature"
    return 1
  done
}

needs_conda_forge() {
  local packages=(gxx_linux-64 libboost-headers range-v3 xsimd 'catch2>=3' nlohmann_json
    tomlplusplus fmt cli11 tbb-devel glm xorg-libx11 xorg-xorgproto)
  local record=$conda/wits-packages.txt action=create
  [[ -x $current_gcc ]] && grep -qsxF "${packages[*]}" "$record" && return
  [[ ! -d $conda/conda-meta ]] || action=install
  lack="it needs micromamba, mamba or conda, to get current releases from conda-forge"
  local manager
  manager=$(command -v micromamba || command -v mamba || command -v conda) || return
  echo "Installing from conda-forge into $conda: ${packages[*]}"
  lack="conda-forge could not provide ${packages[*]}"
  "$manager" $action --yes --quiet --prefix "$conda" --override-channels --channel conda-forge \
    "${packages[@]}" && echo "${packages[*]}" >"$record"
}

needs_wasm() {
  needs wasm-ld-19 clang-19 lld-19 wasi-libc lib{c++,c++abi,clang-rt}-19-dev-wasm32 &&
    { command -v node >/dev/null || needs node nodejs; }
}

install_for() {
  [[ $1 != clang-* ]] || needs clang++-19 clang-19 || return
  case $1 in
  *-avx512) needs_processor avx512f avx512dq avx512vl avx512bw ;;
  *-dispatch) needs_processor avx2 && needs qemu-x86_64 qemu-user ;;
  *-avx2 | xsimd | contraction) needs_processor avx2 fma ;;
  old-clang) needs clang++-14 clang-14 ;;
  *-sse2) needs_processor sse2 ;;
  aarch64) needs aarch64-linux-gnu-g++ g++-aarch64-linux-gnu && needs qemu-aarch64 qemu-user ;;
  windows) needs x86_64-w64-mingw32-g++-posix g++-mingw-w64-x86-64-posix && needs wine wine wine64 ;;
  wasm) needs_wasm ;;
  current-wasm) needs_wasm && needs_conda_forge ;;
  current*) needs_processor avx2 fma && needs_conda_forge ;;
  esac
}

# compile COMPILER [FLAG...]
compile() {
  "$1" --version | sed -n 1p
  # shellcheck disable=SC2086 # CXXFLAGS is a list.
  "$1" ${CXXFLAGS:-} "${engine_flags[@]}" -Iinclude -Ipolicies tests/lockstep/lockstep.cpp "${@:2}" \
    -o "$out/$target.exe"
}

# agrees [RUNNER...]
agrees() {
  "$@" "$out/$target.exe" | tr -d '\r' | diff "$golden" -
}

# A folder with only the libraries that wits needs, as the rest of /usr/include is this machine's.
libraries_of() {
  mkdir -p "$out/$target.include"
  ln -sfn "$1"/include/{boost,concepts,meta,range,std,xsimd} "$out/$target.include"
  echo "$out/$target.include"
}

try_wasm() {
  compile clang++-19 --target=wasm32-wasi -O3 -isystem "$(libraries_of "$1")" "${@:2}" \
    -Wl,-z,stack-size=1048576
  agrees node --no-warnings --experimental-wasi-unstable-preview1 tests/lockstep/wasi.mjs
}

# Each header alone. The core's are not shown the policies.
try_headers() {
  cmake -S . -B "$out/$target" -G Ninja
  local header roots status=0
  for header in $(find include policies -name '*.hpp' | sort); do
    roots=(-Iinclude)
    [[ $header == include/* ]] || roots+=(-Ipolicies -I"$out/$target/generated")
    printf '#include "%s"\n' tests/engine/macros.hpp "$header" |
      "$1" "${engine_flags[@]}" -O1 "${roots[@]}" -fsyntax-only -x c++ - || status=1
  done
  return $status
}

try_target() {
  local compiler=g++ avx2=(-O3 -mavx2 -mfma -DEXPECTED_LANES=8)
  [[ $1 != clang-* ]] || compiler=clang++-19
  case $1 in
  *-O0) compile $compiler -O0 -DEXPECTED_LANES=1 ;;
  *-scalar) compile $compiler -O3 -DWITS_NO_SIMD -DEXPECTED_LANES=1 ;;
  *-sse2) compile $compiler -O3 -msse2 -DEXPECTED_LANES=4 ;;
  *-avx2) # One fused instruction is an error, even if these hashes happen to survive it.
    compile $compiler "${avx2[@]}"
    objdump --disassemble "$out/$target.exe" | awk '/\tvfn?m(add|sub)/ { print "error: " $0; exit 1 }'
    ;;
  *-avx512) compile $compiler -O2 -mavx512{f,dq,vl,bw} -DEXPECTED_LANES=16 ;;
  *-dispatch)
    compile $compiler -O2 -DWITS_DISPATCH -DEXPECTED_LANES=4
    agrees qemu-x86_64 -cpu Nehalem
    ;;
  xsimd) compile g++ "${avx2[@]}" -DWITS_USE_XSIMD ;;
  current) compile "$current_gcc" "${avx2[@]}" -isystem "$conda/include" -static-lib{stdc++,gcc} ;;
  aarch64)
    compile aarch64-linux-gnu-g++ -O3 -DEXPECTED_LANES=4 -Wno-psabi -static \
      -isystem "$(libraries_of /usr)"
    agrees qemu-aarch64
    return
    ;;
  windows)
    compile x86_64-w64-mingw32-g++-posix -O3 -DEXPECTED_LANES=4 -static -isystem "$(libraries_of /usr)"
    WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' agrees wine
    return
    ;;
  wasm)
    try_wasm /usr -DEXPECTED_LANES=1
    return
    ;;
  current-wasm) # xsimd uses WebAssembly's lanes only if it takes the compiler for Emscripten.
    printf '#%s\n' 'define __EMSCRIPTEN__' 'include <xsimd/config/xsimd_config.hpp>' \
      'undef __EMSCRIPTEN__' >"$out/$target.hpp"
    try_wasm "$conda" -msimd128 -DEXPECTED_LANES=4 -include "$out/$target.hpp"
    return
    ;;
  contraction) # The check can fail: with fused multiply-add a hash differs, and the cause is named.
    compile g++ "${avx2[@]}" -ffp-contract=fast
    { agrees || true; } | tee "$out/$target.diff"
    grep -q '^> .* hash ' "$out/$target.diff"
    grep -q 'multiplies and adds are fused' "$out/$target.diff"
    return
    ;;
  old-clang) # Each part of fast maths is refused, and without them the hashes hold.
    for flag in -funsafe-math-optimizations -freciprocal-math -fno-honor-{nans,infinities}; do
      { clang++-14 -std=c++20 -O1 "$flag" -Iinclude -S -o - -x c++ include/wits/core/math.hpp 2>&1 ||
        true; } | grep 'wits: .*-ffast-math'
    done
    compile clang++-14 -O2 -DEXPECTED_LANES=4
    ;;
  *-headers)
    try_headers $compiler
    return
    ;;
  current-tests)
    # This toolchain sees no system header or library. Recast and libtcod stay the system's, and the
    # loader finds what they need.
    cmake --fresh -S . -B "$out/$target" -G Ninja -DCMAKE_CXX_COMPILER="$current_gcc" \
      -DCMAKE_PREFIX_PATH="$conda" -DCMAKE_{BUILD,INSTALL}_RPATH="$conda/lib" \
      -DWITS_BUILD_TESTS=ON -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined \
      -DCMAKE_CXX_FLAGS='-DWITS_FORCE_SIMD -DWITS_NO_FORCED_INLINING -DWITS_SLOW_BUILD' \
      -DCMAKE_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
    mkdir -p "$out/$target.include"
    ln -sfn /usr/include/libtcod "$out/$target.include"
    CPLUS_INCLUDE_PATH=$out/$target.include \
      cmake --build "$out/$target" ${WITS_JOBS:+--parallel "$WITS_JOBS"} -- -k 0
    CPLUS_INCLUDE_PATH=$conda/include ctest --test-dir "$out/$target" --output-on-failure \
      --parallel "${WITS_JOBS:-$(getconf _NPROCESSORS_ONLN)}"
    return
    ;;
  esac
  agrees
}
