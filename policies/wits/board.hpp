// The board: a map of cells that answers questions of reach, distance and sight.
#pragma once

#include <wits/board/board.hpp>
#include <wits/board/cover.hpp>
#include <wits/board/distances.hpp>
#include <wits/board/reach.hpp>
#include <wits/board/sight.hpp>
