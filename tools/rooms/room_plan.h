#pragma once

#include "tools/edit/edit.h"
#include "tools/edit/moves.h"
#include "tools/edit/shapes.h"

namespace ww {

/// A change to rooms, with what a mapper should know before it is made.
struct RoomPlan {
    Edit edit;
    TileList built;             ///< What the change is about, as it will be.
    TileSelection overwritten;  ///< Where an object, a door or another room's floor is lost.
    Moves moved;
    std::string remark;  ///< Whole sentences, or nothing.
};

}  // namespace ww
