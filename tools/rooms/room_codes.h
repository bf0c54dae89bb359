// Floor codes across changes of rooms. A code that several rooms have is taken to be meant.
#pragma once

#include "tools/rooms/site.h"

namespace ww {

/// The floor that hangs together with `tile` under one code, through ambush tiles and into secret rooms.
[[nodiscard]] TileList floorOfCode(const Ground& ground, TilePos tile);
/// Whether any floor but `floor`, which is from floorOfCode, has its code.
[[nodiscard]] bool isCodeShared(const Ground& ground, const TileList& floor);

/// Gives the rooms of two tiles one code, that of `kept` if nothing speaks against it. Every room that shared a code
/// with either still does. Returns a sentence about what changed, or nothing if they had one code already.
[[nodiscard]] Result<std::string> unifyCodes(Site& site, TilePos kept, TilePos other);

/// Makes the room of `listener` hear every shot in the room of `source`, whatever doors are shut.
[[nodiscard]] Result<RoomPlan> makeRoomHear(const Map& map, const Definitions& game, TilePos listener, TilePos source);

}  // namespace ww
