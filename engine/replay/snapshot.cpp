#include "engine/replay/snapshot.h"

namespace ww {
namespace {

/// Empties `grid`, and returns the cells in which it differed from `base`.
template <typename Cell>
auto takeDifferences(Grid<Cell>& grid, const Grid<Cell>& base) {
    std::vector<std::pair<std::uint32_t, Cell>> differences;
    for (std::uint32_t index = 0; index < grid.cells().size(); ++index) {
        if (grid.cells()[index] != base.cells()[index])
            differences.emplace_back(index, grid.cells()[index]);
    }
    differences.shrink_to_fit();
    grid = {};
    return differences;
}

template <typename Cell>
Grid<Cell> withDifferences(Grid<Cell> grid, const std::vector<std::pair<std::uint32_t, Cell>>& differences) {
    for (const auto& [index, cell] : differences)
        grid.cells()[index] = cell;
    return grid;
}

}  // namespace

Snapshot::Snapshot(GameState state, const Snapshot* earlier) : m_withoutGrids(std::move(state)) {
    GameState& own = m_withoutGrids;
    const bool shares =
        earlier && earlier->m_base->slot == own.slot && earlier->m_base->walls.tiles() == own.walls.tiles();
    m_base = shares ? earlier->m_base : std::make_shared<const GameState>(own);
    m_walls = takeDifferences(own.walls, m_base->walls);
    m_occupants = takeDifferences(own.occupants, m_base->occupants);
    m_floors = takeDifferences(own.floors, m_base->floors);
    m_objects = takeDifferences(own.objects, m_base->objects);
}

GameState Snapshot::restore() const {
    GameState state = m_withoutGrids;
    state.walls = withDifferences(m_base->walls, m_walls);
    state.occupants = withDifferences(m_base->occupants, m_occupants);
    state.floors = withDifferences(m_base->floors, m_floors);
    state.objects = withDifferences(m_base->objects, m_objects);
    return state;
}

}  // namespace ww
