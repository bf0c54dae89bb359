#pragma once

#include "tools/analysis/survey.h"

#include <set>

namespace ww {

/// What an enemy makes of a shot.
enum class Reaction : std::uint8_t {
    Wakes,         ///< It hears the shot.
    SpotsShooter,  ///< It is deaf, but sees the player or is close enough to notice.
    Deaf,          ///< The sound reaches it in vain.
    OutOfEarshot,  ///< No open door joins its area to the player's.
    NoArea,        ///< Its floor belongs to no area.
    Haunts,        ///< A ghost within earshot, which never listens but sets out once its area is joined.
};

struct Listener {
    PlacedEnemy enemy;
    Reaction reaction = Reaction::OutOfEarshot;
    Alarm withoutShot = Alarm::None;  ///< Whether it would notice a player who only stood there, and how.
    TilePos at;  ///< Where it is when the shot falls. `enemy` has its post, and the area that it is in now.
};

struct Shot {
    TilePos source;
    std::set<TilePos> openDoors;  ///< Besides those that stand open in the level. Tiles with no door are ignored.

    bool operator==(const Shot&) const = default;
};

struct HeardArea {
    int area = kNoArea;
    int doorsAway = 0;
    std::optional<int> throughDoor;  ///< The number of the last door on the way.
};

/// Who hears one shot.
struct Hearing {
    TilePos source;
    std::set<TilePos> openDoors;       ///< With those that patrols hold open, and any that the player stands in.
    std::vector<HeardArea> areas;      ///< In rising order.
    std::vector<int> roomsByCodeOnly;  ///< Rooms that hear it although no open way leads there.
    std::vector<Listener> listeners;   ///< Every enemy, in reading order.

    /// Null if the area does not hear it.
    [[nodiscard]] const HeardArea* find(int area) const;
    [[nodiscard]] int count(Reaction reaction) const;
};

/// Sets the shot up in `level`, which is the survey's at any moment, and asks each enemy's senses. Open doors on tiles
/// that hold no door are ignored. Fails for a source in a wall or off the map.
[[nodiscard]] Result<Hearing> hearShotIn(const Definitions& definitions, const Survey& survey, GameState level,
                                         const Shot& shot);

/// Opens the shot's doors, and puts the player on its tile.
void takeUpPosition(const Definitions& definitions, GameState& level, const Shot& shot);
/// The actors that a survey lists as enemies, in the same order.
[[nodiscard]] std::vector<ActorSlot> enemySlots(const Definitions& definitions, const GameState& level);

/// Such as "A shot at 3,4 is heard in areas 1, 2. Enemies: 3 woken, 1 deaf, 12 out of earshot."
[[nodiscard]] std::string summarize(const Hearing& hearing);
/// Why an enemy reacts as it does, such as "hears it through the open door at 12,30".
[[nodiscard]] std::string explain(const Listener& listener, const Hearing& hearing, const AreaMap& areas);

}  // namespace ww
