#pragma once

#include "engine/sim/game_state.h"

#include <memory>

namespace ww {

/// A game state kept small: its four grids are stored as the cells that differ from those of an earlier snapshot.
class Snapshot {
public:
    /// Shares the grids of `earlier`, if that is given and is of the same level and size.
    explicit Snapshot(GameState state, const Snapshot* earlier = nullptr);

    [[nodiscard]] GameState restore() const;

private:
    template <typename Cell>
    using Differences = std::vector<std::pair<std::uint32_t, Cell>>;

    std::shared_ptr<const GameState> m_base;
    GameState m_withoutGrids;
    Differences<WallCell> m_walls;
    Differences<Occupant> m_occupants;
    Differences<Code> m_floors;
    Differences<Code> m_objects;
};

}  // namespace ww
