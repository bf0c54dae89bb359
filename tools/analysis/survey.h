#pragma once

#include "tools/analysis/areas.h"
#include "tools/analysis/patrols.h"

namespace ww {

struct TurnPoint {
    TilePos tile;
    Direction direction = Direction::None;
    bool used = false;  ///< Some route of this skill reaches it.
};

/// From a teleporter to where it leads, or from a switch to a door or wall that it opens.
struct DeviceLink {
    TilePos from;
    TilePos to;
};

/// What the game makes of a map on one skill, before the first frame. Quick enough to redo after every stroke.
struct Survey {
    GameState level;
    AreaMap areas;
    std::vector<PatrolRoute> routes;
    std::vector<TurnPoint> turnPoints;  ///< In reading order.
    std::vector<DeviceLink> deviceLinks;

    /// Null unless a patroller starts on `tile`.
    [[nodiscard]] const PatrolRoute* routeFrom(TilePos tile) const;
};

/// The level as the target's engine starts it. Everything that analysis knows of walls, doors and actors is read from
/// this, so none of the set-up is repeated.
[[nodiscard]] GameState levelAtStart(const Definitions& definitions, const Map& map, int skill = kHardestSkill,
                                     int slot = 0);

[[nodiscard]] Survey surveyMap(const Definitions& definitions, const Map& map, int skill = kHardestSkill, int slot = 0);

}  // namespace ww
