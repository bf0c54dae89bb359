#pragma once

#include "engine/art/game_art.h"
#include "engine/sim/events.h"

namespace ww {

/// Notices when the player looks at art that the set's VSWAP leaves out, which stops the original. It is no part of
/// step(), so that the art never changes the game. A set with no VSWAP at all gives no faults.
class ArtWatch {
public:
    ArtWatch(const Definitions& definitions, const GameSet& set);

    /// Call it after a step. It gives one fault for walls and one for sprites, the first time that each is seen.
    [[nodiscard]] std::vector<Fault> inspect(const GameState& state);

private:
    [[nodiscard]] std::optional<Fault> findMissingWall(const GameState& state) const;
    [[nodiscard]] std::optional<Fault> findMissingSprite(const GameState& state) const;

    GameArt m_art;
    int m_wallPages = 0;
    bool m_watchWalls = false;
    bool m_watchSprites = false;
};

}  // namespace ww
