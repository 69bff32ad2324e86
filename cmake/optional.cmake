# The targets that wits::wits never links. The build and the installed package each define
#   wits_optional_library(NAME PACKAGE DEPENDENCY ADVICE [COMPILED])
# and then include this list. wits::NAME holds wits/NAME.hpp and wits/NAME/, links DEPENDENCY, and
# exists only where find_package(PACKAGE) gives that target. ADVICE says what to install.
# COMPILED says that it has a definitions.hpp, for compiled_tools.cmake.

wits_optional_library(profile tomlplusplus tomlplusplus::tomlplusplus
  "toml++ 3.3 or newer (Debian: libtomlplusplus-dev, vcpkg: tomlplusplus)" COMPILED)
wits_optional_library(trace nlohmann_json nlohmann_json::nlohmann_json
  "nlohmann/json 3.11 or newer (Debian: nlohmann-json3-dev, vcpkg: nlohmann-json)" COMPILED)
wits_optional_library(tuner Threads Threads::Threads "a threads library")
