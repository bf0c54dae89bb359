#pragma once

#include "engine/rules/definitions.h"
#include "tools/rooms/room_plan.h"

namespace ww {

struct CorridorStyle {
    int width = 1;             ///< It narrows where there is not that much room.
    std::optional<Code> wall;  ///< Empty for the walls of the room that it starts from.
};

/// Digs a corridor along the way that the pointer went, straightened, and round whatever is in the way. Either end may
/// be in a room, which it gets a door to, or in rock. No room's floor code changes.
[[nodiscard]] Result<RoomPlan> digCorridor(const Map& map, const Definitions& game, TileList path,
                                           const CorridorStyle& style = {});

/// A door that needs no key, if the game has one.
[[nodiscard]] Result<Code> plainDoorCode(const Definitions& game);

}  // namespace ww
