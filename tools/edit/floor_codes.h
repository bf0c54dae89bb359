#pragma once

#include "engine/rules/definitions.h"
#include "tools/edit/edit.h"

namespace ww {

/// What to make of one floor code in several rooms.
enum class SharedCodes : std::uint8_t {
    Keep,      ///< It is meant, unless most rooms have that code and it runs on through their doors.
    Separate,  ///< Every room gets its own.
};

struct FloorCodePlan {
    Edit edit;
    int roomsChanged = 0;
    int roomsLeftSharing = 0;  ///< Rooms that needed a code of their own after all were taken.
};

/// Gives each room one floor code, changing as little as it can. Ambush tiles, the floor of secret elevators and a
/// mod's own codes stay, a secret room takes the code of the room that its pushwall is in, and sealed, empty space is
/// left alone.
[[nodiscard]] FloorCodePlan assignFloorCodes(const Definitions& definitions, const Map& map,
                                             SharedCodes shared = SharedCodes::Keep);

}  // namespace ww
