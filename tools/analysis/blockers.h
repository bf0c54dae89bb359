#pragma once

#include "tools/analysis/reachability.h"

namespace ww {

/// The first thing in the way to something that the player cannot get to.
struct Blocker {
    TilePos tile;
    TilePos target;
    std::string description;  ///< Such as "the gold-key door at 21,7".
};

/// Explains why places cannot be reached, by finding the way to them that breaks through the least.
class Blockers {
public:
    /// All four must outlive this.
    Blockers(const Definitions& definitions, const Map& map, const Terrain& terrain, const Grid<TileReach>& reach);

    /// Empty if the target has been reached, or if nothing has.
    [[nodiscard]] std::optional<Blocker> before(TilePos target) const;
    /// For the exit that is nearest to being reached. Empty if no exit would work even with the way clear.
    [[nodiscard]] std::optional<Blocker> beforeExit() const;

private:
    struct Approach {
        int cost = -1;  ///< -1 until a way is known.
        TilePos first;
    };

    [[nodiscard]] int costOfEntering(TilePos pos) const;
    [[nodiscard]] std::string describe(TilePos pos) const;

    const Definitions& m_definitions;
    const Map& m_map;
    const Terrain& m_terrain;
    const Grid<TileReach>& m_reach;
    Grid<Approach> m_approaches;
};

/// Why the level cannot be finished, as a sentence. `blocker` is that before the exit.
[[nodiscard]] std::string explainNoExit(const Terrain& terrain, const std::optional<Blocker>& blocker);

}  // namespace ww
