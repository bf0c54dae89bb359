#pragma once

#include "engine/sim/events.h"

#include <functional>

namespace ww {

/// Which pictures a set's VSWAP numbers but leaves out, as the shareware does. Sprites are in version 1.4's numbering.
struct SparseArt {
    std::function<bool(int page)> lacksWall;
    std::function<bool(int sprite)> lacksSprite;
};

/// Notices when the player looks at art that the set lacks, which stops the original. It is no part of step(), so that
/// the art never changes the game.
class ArtWatch {
public:
    explicit ArtWatch(SparseArt art) : m_art(std::move(art)) {}

    /// Call it after a step. It gives one fault for walls and one for sprites, the first time that each is seen.
    [[nodiscard]] std::vector<Fault> inspect(const Definitions& definitions, const GameState& state);

private:
    SparseArt m_art;
    bool m_sawWall = false;
    bool m_sawSprite = false;
};

}  // namespace ww
