// The original's ray cast and projection. The sight pass plays by them, and the authentic picture draws by them.
#pragma once

#include "engine/sim/game_state.h"

namespace ww {

/// The game is always played as if through a view this wide, whatever is drawn.
constexpr int kSightColumns = 304;
constexpr int kCentreColumn = kSightColumns / 2 - 1;
constexpr Units kFocalLength = 207;
/// Anything nearer than this is not projected.
constexpr Units kNearestDepth = kPlayerRadius;
/// Sprites are taken to be this much nearer, which keeps them out of walls.
constexpr Units kItemDepthBias = 8192;
constexpr Units kActorDepthBias = 16384;

/// The viewpoint, a third of a tile behind the player.
struct Eye {
    Point position;
    int angle = 0;
    Units sin = 0;
    Units cos = 0;

    [[nodiscard]] static Eye behind(Point player, int angle) {
        constexpr Units kSetBack = 22272;
        return {player - displacement(kSetBack, angle), angle, sine(angle), cosine(angle)};
    }
    [[nodiscard]] Units forwardTo(Point point) const {
        return chop(point.x - position.x, cos) - chop(point.y - position.y, sin);
    }
    /// Positive to the right.
    [[nodiscard]] Units acrossTo(Point point) const {
        return chop(point.x - position.x, sin) + chop(point.y - position.y, cos);
    }
    /// The heading of a column's ray, in tenths of a degree.
    [[nodiscard]] int headingOf(int column) const {
        const int offset =
            column <= kCentreColumn ? kLeftRayOffsets[column] : -kLeftRayOffsets[kSightColumns - 1 - column];
        return (10 * angle + offset + 3600) % 3600;
    }
};

/// The view column of a point that is at least kNearestDepth deep.
[[nodiscard]] inline int projectedColumn(Units across, Units depth) {
    return static_cast<std::int16_t>(kCentreColumn + std::int64_t{across} * kFocalLength / depth);
}

struct RayHit {
    TilePos tile;        ///< Outside the map if the ray left it.
    bool acrossColumns;  ///< True on an east or west face, false on a north or south one.
    int step;            ///< +1 if the ray was going east (or south) through that face, otherwise -1.
    Units along;         ///< The hit's y on an east or west face, otherwise its x.
};

namespace detail {

/// The places at which a ray crosses the grid lines of one axis.
struct Crossings {
    int line;  ///< The column or row that the next crossing enters.
    int step;
    Units along;
    Units change;

    Crossings(Units from, Units fromAlong, int lineStep, Units changePerLine)
        : line((from >> 16) + lineStep), step(lineStep), change(changePerLine) {
        const Units gap = (lineStep < 0 ? from : -from) & 0xFFFF;
        along = fromAlong + chop(changePerLine, gap);
    }
    [[nodiscard]] bool isBehind(const Crossings& other) const { return ((along >> 16) - other.line) * other.step >= 0; }
};

/// A ray before its first crossing.
struct Ray {
    Crossings columns;
    Crossings rows;

    [[nodiscard]] static Ray from(Point eye, int heading) {
        const int quadrant = heading / 900;
        const int stepX = quadrant == 0 || quadrant == 3 ? 1 : -1;
        const int stepY = quadrant < 2 ? -1 : 1;
        const int fromEastWest = quadrant % 2 == 0 ? heading % 900 : 899 - heading % 900;
        return {{eye.x, eye.y, stepX, stepY * kTangent[fromEastWest]},
                {eye.y, eye.x, stepY, stepX * kTangent[899 - fromEastWest]}};
    }
    /// Whether the next crossing is a column's. On changing series, the original does not ask whose turn it is.
    [[nodiscard]] bool takesColumn(bool tookColumn) const {
        return tookColumn ? !columns.isBehind(rows) : rows.isBehind(columns);
    }
};

/// Whether a ray ends in a cell that is not clear. If so, `along` becomes the place.
inline bool endsRay(const GameState& state, WallCell cell, Units change, Units& along) {
    if (cell.kind != WallCell::Kind::Door && cell.kind != WallCell::Kind::Pushwall)
        return true;
    const bool isDoor = cell.kind == WallCell::Kind::Door;
    // The original's product wraps.
    const Units slid = static_cast<Units>(std::int64_t{change} * state.pushwall.slide()) >> 6;
    const Units met = along + (isDoor ? change >> 1 : slid);
    if (met >> 16 != along >> 16 || (isDoor && (met & 0xFFFF) < state.doors[cell.value].opening))
        return false;
    along = met;
    return true;
}

}  // namespace detail

/// Follows a ray to its end, calling `passes(TilePos)` for each tile that it goes through.
template <typename Visitor>
RayHit castRay(const GameState& state, Point eye, int heading, Visitor&& passes) {
    detail::Ray ray = detail::Ray::from(eye, heading);
    detail::Crossings& columns = ray.columns;
    detail::Crossings& rows = ray.rows;

    const auto ends = [&](detail::Crossings& series, TilePos tile) {
        if (!state.walls.contains(tile))
            return true;
        if (const WallCell cell = state.walls[tile];
            !cell.isClear() && detail::endsRay(state, cell, series.change, series.along))
            return true;
        passes(tile);
        series.line += series.step;
        series.along += series.change;
        return false;
    };
    for (bool onColumns = true;;) {
        onColumns = ray.takesColumn(onColumns);
        if (onColumns) {
            if (const TilePos tile{columns.line, columns.along >> 16}; ends(columns, tile))
                return {tile, true, columns.step, columns.along};
        } else if (const TilePos tile{rows.along >> 16, rows.line}; ends(rows, tile)) {
            return {tile, false, rows.step, rows.along};
        }
    }
}

/// Whether an actor is a candidate for drawing and aiming, given the tiles that rays passed (not 0).
[[nodiscard]] bool isInView(const GameState& state, const Grid<std::uint8_t>& visible, const Actor& actor);

/// The sprite that an actor shows to a viewer facing `angle`, in whose view it stands at `column` of kSightColumns.
[[nodiscard]] int spriteOf(const Actor& actor, const Definitions& definitions, int angle, int column);

}  // namespace ww
