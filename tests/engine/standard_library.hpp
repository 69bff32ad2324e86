// MSVC's standard library stands the macros min and max, but libstdc++ does not. With these read
// first, the macros meet only wits and the libraries behind it, as they would on Windows.
#pragma once

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <future>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <span>
#include <variant>
#include <vector>
