#pragma once

#include "engine/rules/definitions.h"

namespace ww {

/// Whether it is a marker for a wall, such as a pushwall's.
[[nodiscard]] bool belongsOnWall(const ObjectDef& object);

/// The code of the same object facing another way. Empty if there is none, as for a boss or a diagonal guard.
[[nodiscard]] std::optional<Code> objectFacing(const Definitions& game, Code code, Direction facing);
/// The same object facing as nearly along `offset` as it can.
[[nodiscard]] Code objectAimed(const Definitions& game, Code code, TilePos offset);
/// The same object turned to its next facing, clockwise or not.
[[nodiscard]] Code objectTurned(const Definitions& game, Code code, bool clockwise);
/// Every way in which this object can face.
[[nodiscard]] std::vector<Direction> facingsOf(const Definitions& game, Code code);

/// The code that creates exactly this enemy, if the game has one.
[[nodiscard]] std::optional<Code> enemyCode(const Definitions& game, ActorKind actor, Direction facing, int leastSkill,
                                            bool patrols);

/// A deaf enemy is a standing one on ambush floor.
enum class EnemyMode : std::uint8_t { Stand, Patrol, Deaf };

/// An enemy as a mapper thinks of it.
struct EnemyChoice {
    std::string kind;  ///< Such as "Guard" or "Red ghost". A mod may have several kinds of one actor.
    Direction facing = Direction::East;
    int leastSkill = 0;
    EnemyMode mode = EnemyMode::Stand;

    bool operator==(const EnemyChoice&) const = default;
};

/// The kinds of enemy that the game has, the regular ones first.
[[nodiscard]] std::vector<std::string> enemyKinds(const Definitions& game);
/// What an object code stands for, if it is an enemy.
[[nodiscard]] std::optional<EnemyChoice> enemyOf(const Definitions& game, Code code, bool onAmbushFloor = false);
[[nodiscard]] std::optional<EnemyChoice> enemyAt(const Map& map, const Definitions& game, TilePos pos);
/// Every enemy of one kind that can be placed.
[[nodiscard]] std::vector<EnemyChoice> enemyChoices(const Definitions& game, const std::string& kind);
/// The code that comes closest: a dog always patrols, and a boss has one facing and skill. Empty for an unknown kind.
[[nodiscard]] std::optional<Code> closestEnemyCode(const Definitions& game, const EnemyChoice& wanted);
/// Whether ambush floor makes this object deaf.
[[nodiscard]] bool canBeDeaf(const Definitions& game, const ObjectDef& object);

}  // namespace ww
