#pragma once

#include "formats/base/grid.h"

#include <map>

namespace ww {

/// The old and new tile of each object that an edit moves.
using Moves = std::map<TilePos, TilePos>;

/// Adds the moves of an edit that was made on the result of the first.
inline void appendMoves(Moves& moves, Moves later) {
    for (auto& [from, to] : moves) {
        if (const auto again = later.extract(to))
            to = again.mapped();
    }
    moves.merge(later);
}

}  // namespace ww
