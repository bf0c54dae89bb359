#pragma once

#include "tools/edit/brush.h"
#include "tools/edit/objects.h"

namespace ww {

/// New values for some of an enemy's properties. The others are kept as far as the game allows.
struct EnemyChange {
    std::optional<std::string> kind;
    std::optional<Direction> facing;
    std::optional<int> leastSkill;
    std::optional<EnemyMode> mode;

    [[nodiscard]] EnemyChoice appliedTo(const EnemyChoice& enemy) const {
        return {kind.value_or(enemy.kind), facing.value_or(enemy.facing), leastSkill.value_or(enemy.leastSkill),
                mode.value_or(enemy.mode)};
    }
};

/// The brush for the closest enemy that the game has. Empty for an unknown kind.
[[nodiscard]] std::optional<Brush> enemyBrush(const Definitions& game, const EnemyChoice& wanted);

// Each of these passes over the tiles that hold nothing of its sort.
[[nodiscard]] Edit changeEnemies(const Map& map, const Definitions& game, const TileSelection& tiles,
                                 const EnemyChange& change);
[[nodiscard]] Edit faceObjects(const Map& map, const Definitions& game, const TileSelection& tiles, Direction facing);
/// Makes each door one like `door`, keeping the way that it is walked through.
[[nodiscard]] Edit changeDoors(const Map& map, const Definitions& game, const TileSelection& tiles, Code door);

}  // namespace ww
