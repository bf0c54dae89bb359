#pragma once

#include "formats/maps/map.h"

#include <map>
#include <utility>
#include <vector>

namespace ww {

struct CellChange {
    Plane plane = Plane::Walls;
    TilePos pos;
    Code before = 0;
    Code after = 0;

    bool operator==(const CellChange&) const = default;
};

/// Changes to the cells of one map, each with its value before and after, so that it can be undone.
class Edit {
public:
    /// Every cell in which two maps of one shape differ.
    [[nodiscard]] static Edit between(const Map& before, const Map& after);

    /// Adds a change to `map`, the map that this edit has not been applied to yet. A later change of the same cell
    /// replaces an earlier one, and a tile outside the map is ignored.
    void set(const Map& map, Plane plane, TilePos pos, Code code);
    /// Adds an edit that was made on the result of this one.
    void append(const Edit& later);

    /// What a cell of `map` will hold once this edit is applied.
    [[nodiscard]] Code resultAt(const Map& map, Plane plane, TilePos pos) const;
    /// By plane, then in reading order.
    [[nodiscard]] std::vector<CellChange> changes() const;
    [[nodiscard]] bool empty() const { return m_changes.empty(); }
    [[nodiscard]] std::size_t size() const { return m_changes.size(); }
    [[nodiscard]] Edit inverted() const;
    void applyTo(Map& map) const;

    bool operator==(const Edit&) const = default;

private:
    void add(const CellChange& change);

    std::map<std::pair<Plane, TilePos>, CellChange> m_changes;
};

[[nodiscard]] Edit setTile(const Map& map, Plane plane, TilePos pos, Code code);

}  // namespace ww
