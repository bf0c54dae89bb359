#include "engine/render/wall_finder.h"

#include <algorithm>
#include <cmath>

namespace ww {

namespace {

/// The depth that a ray gains for each tile along one axis. Finite, so that no product is undefined.
double depthPerTile(double component) {
    return 1 / (std::abs(component) < 1e-12 ? 1e-12 : component);
}

}  // namespace

WallFinder::WallFinder(const Scene& scene, Spot from)
    : m_scene(scene),
      m_from(from),
      m_start{static_cast<int>(std::floor(from.x)), static_cast<int>(std::floor(from.y))} {}

std::optional<WallHit> WallFinder::cast(Spot direction) const {
    const Grid<WallCell>& walls = m_scene.state.walls;
    const Spot perTile{depthPerTile(direction.x), depthPerTile(direction.y)};
    const TilePos step{perTile.x < 0 ? -1 : 1, perTile.y < 0 ? -1 : 1};
    TilePos tile = m_start;
    Spot next{(tile.x + std::max(step.x, 0) - m_from.x) * perTile.x,
              (tile.y + std::max(step.y, 0) - m_from.y) * perTile.y};
    bool acrossColumns = false;
    double depth = 0;
    while (walls.contains(tile)) {
        if (const WallCell cell = walls[tile]; !cell.isClear()) {
            if (cell.kind == WallCell::Kind::Door) {
                if (const auto hit = hitDoor(tile, direction))
                    return hit;
            } else if (holdsPushwall(tile)) {
                if (const auto hit = hitPushwall(direction))
                    return hit;
            } else if (tile != m_start) {
                return hitFace(tile, {1.0 * tile.x, 1.0 * tile.y}, acrossColumns, depth, direction);
            }
        }
        acrossColumns = next.x < next.y;
        if (acrossColumns) {
            depth = next.x;
            next.x += std::abs(perTile.x);
            tile.x += step.x;
        } else {
            depth = next.y;
            next.y += std::abs(perTile.y);
            tile.y += step.y;
        }
    }
    return std::nullopt;
}

bool WallFinder::holdsPushwall(TilePos tile) const {
    const Pushwall& pushwall = m_scene.state.pushwall;
    return pushwall.moving && (tile == pushwall.tile || tile == pushwall.tile + stepOf(pushwall.direction));
}

WallHit WallFinder::hitFace(TilePos tile, Spot corner, bool acrossColumns, double depth, Spot direction) const {
    if (acrossColumns) {
        const double along = m_from.y + depth * direction.y - corner.y;
        return direction.x < 0 ? WallHit{tile, Direction::East, depth, 1 - along}
                               : WallHit{tile, Direction::West, depth, along};
    }
    const double along = m_from.x + depth * direction.x - corner.x;
    return direction.y < 0 ? WallHit{tile, Direction::South, depth, along}
                           : WallHit{tile, Direction::North, depth, 1 - along};
}

std::optional<WallHit> WallFinder::hitDoor(TilePos tile, Spot direction) const {
    const std::size_t door = m_scene.state.walls[tile].value;
    const bool acrossColumns = m_scene.state.doors[door].passage == Passage::EastWest;
    const double depth = acrossColumns ? (tile.x + 0.5 - m_from.x) * depthPerTile(direction.x)
                                       : (tile.y + 0.5 - m_from.y) * depthPerTile(direction.y);
    WallHit hit = hitFace(tile, {1.0 * tile.x, 1.0 * tile.y}, acrossColumns, depth, direction);
    // Unlike a wall, a door is mirrored on one side, so that its handle is at the same end from both.
    const double along = hit.face == Direction::East || hit.face == Direction::North ? 1 - hit.along : hit.along;
    hit.along = along - doorOpening(m_scene, door);
    return depth > 0 && hit.along >= 0 && along <= 1 ? std::optional(hit) : std::nullopt;
}

std::optional<WallHit> WallFinder::hitPushwall(Spot direction) const {
    const Spot corner = pushwallCorner(m_scene);
    const auto within = [](double offset, double component) {
        const double perTile = depthPerTile(component);
        return std::pair<double, double>(std::minmax({offset * perTile, (offset + 1) * perTile}));
    };
    const auto [enterX, leaveX] = within(corner.x - m_from.x, direction.x);
    const auto [enterY, leaveY] = within(corner.y - m_from.y, direction.y);
    const double depth = std::max(enterX, enterY);
    if (depth <= 0 || depth > std::min(leaveX, leaveY))
        return std::nullopt;
    WallHit hit = hitFace(m_scene.state.pushwall.tile, corner, enterX > enterY, depth, direction);
    hit.isPushwall = true;
    return hit;
}

}  // namespace ww
