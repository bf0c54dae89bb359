#pragma once

#include <algorithm>
#include <cassert>
#include <compare>
#include <cstdlib>
#include <vector>

namespace ww {

/// A tile, counted from 0,0 at the north-west corner. Tiles sort in reading order.
struct TilePos {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(TilePos, TilePos) = default;
    friend constexpr std::strong_ordering operator<=>(TilePos a, TilePos b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr TilePos operator+(TilePos a, TilePos b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr TilePos operator-(TilePos a, TilePos b) { return {a.x - b.x, a.y - b.y}; }
};

/// The larger of the column and row differences.
[[nodiscard]] inline int tileDistance(TilePos a, TilePos b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// A rectangle of tiles, both corners included. Iterating gives its tiles in reading order.
struct TileRect {
    TilePos first{0, 0};
    TilePos last{-1, -1};

    struct Iterator {
        TilePos pos;
        int left = 0;
        int right = 0;

        TilePos operator*() const { return pos; }
        bool operator==(const Iterator& other) const { return pos == other.pos; }
        Iterator& operator++() {
            pos = pos.x < right ? TilePos{pos.x + 1, pos.y} : TilePos{left, pos.y + 1};
            return *this;
        }
    };

    /// The rectangle with these opposite corners, in either order.
    [[nodiscard]] static TileRect spanning(TilePos a, TilePos b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    [[nodiscard]] int width() const { return last.x - first.x + 1; }
    [[nodiscard]] int height() const { return last.y - first.y + 1; }
    [[nodiscard]] bool empty() const { return width() <= 0 || height() <= 0; }
    [[nodiscard]] bool contains(TilePos pos) const {
        return pos.x >= first.x && pos.x <= last.x && pos.y >= first.y && pos.y <= last.y;
    }
    [[nodiscard]] TileRect grown(int tiles) const {
        return {first - TilePos{tiles, tiles}, last + TilePos{tiles, tiles}};
    }
    [[nodiscard]] TileRect clippedTo(const TileRect& other) const {
        return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
                {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
    }
    [[nodiscard]] Iterator begin() const { return empty() ? end() : Iterator{first, first.x, last.x}; }
    [[nodiscard]] Iterator end() const { return {{first.x, last.y + 1}, first.x, last.x}; }
    bool operator==(const TileRect&) const = default;
};

/// One value for each tile of a map. Use std::uint8_t for flags, since a bool cannot be referred to.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& value = {})
        : m_width(width), m_height(height), m_cells(static_cast<std::size_t>(width) * height, value) {}

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] TileRect tiles() const { return {{0, 0}, {m_width - 1, m_height - 1}}; }
    [[nodiscard]] bool contains(TilePos pos) const {
        return static_cast<unsigned>(pos.x) < static_cast<unsigned>(m_width) &&
               static_cast<unsigned>(pos.y) < static_cast<unsigned>(m_height);
    }

    T& operator[](TilePos pos) { return m_cells[indexOf(pos)]; }
    const T& operator[](TilePos pos) const { return m_cells[indexOf(pos)]; }
    [[nodiscard]] T valueOr(TilePos pos, T outside) const { return contains(pos) ? (*this)[pos] : outside; }

    /// Row by row.
    [[nodiscard]] std::vector<T>& cells() { return m_cells; }
    [[nodiscard]] const std::vector<T>& cells() const { return m_cells; }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t indexOf(TilePos pos) const {
        assert(contains(pos));
        return static_cast<std::size_t>(pos.y) * m_width + pos.x;
    }

    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_cells;
};

}  // namespace ww
