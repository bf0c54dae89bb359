#pragma once

#include <string_view>
#include <vector>

namespace ww {

/// A piece of a level that is drawn in roles instead of codes, so that it suits any room of any game.
///
///     _  floor that is there already       #  wall like the room's     %  a decorated one
///     .  new floor                         0  floor of a secret elevator
///     D  door    G  gold-key door    S  silver-key door    E  elevator door    X  elevator switch    P  pushwall
///
/// These stand on new floor or, in the last row and in a prefab for the floor, on the floor that is there:
///
///     $  treasure    +  health    a  ammunition    w  weapon    1  extra life    k  gold key    j  silver key
///     o  pillar      l  light     @  the player's start         ^ > v <  turn points
///     m  guard, facing south      A ( )  deaf guard, facing south, east or west      g h  patrol, east or west
///
/// New floor has the room's code as far as a door, and a code of its own beyond.
struct Prefab {
    enum class Place : std::uint8_t {
        BehindWall,  ///< The last row is the room's floor, and the middle of the row before is the wall pointed at.
        OnFloor,
    };

    std::string_view name;
    std::string_view purpose;
    Place place = Place::BehindWall;
    std::vector<std::string_view> rows;
    bool hearsRoom = false;  ///< All its floor has the room's code, doors or not.
};

[[nodiscard]] const std::vector<Prefab>& prefabs();

}  // namespace ww
