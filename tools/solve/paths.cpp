#include "tools/solve/paths.h"

#include <cmath>

namespace ww::solve {
namespace {

bool endsTheLevel(const Pilot& pilot, TilePos tile) {
    return pilot.definitions().object(pilot.state().objects[tile]).kind == ObjectKind::Victory;
}

bool isStraightWalk(const Pilot& pilot, TilePos to) {
    constexpr Units kStride = kTileUnits / 4;
    // He steers in whole degrees, so the line needs some room to each side.
    constexpr Units kClearance = kPlayerRadius + 4096;
    const Point from = pilot.player().position;
    const Point offset = centreOf(to) - from;
    const int strides = lengthOf(offset) / kStride + 1;
    for (int stride = 1; stride <= strides; ++stride) {
        for (const TilePos tile :
             boxAround(from + Point{offset.x * stride / strides, offset.y * stride / strides}, kClearance)) {
            if (!pilot.canEnter(tile) || pilot.doorBlocking(tile) != nullptr || endsTheLevel(pilot, tile))
                return false;
        }
    }
    return true;
}

}  // namespace

std::vector<TilePos> findPath(const Pilot& pilot, const IsGoal& isGoal) {
    const TilePos start = pilot.player().tile;
    Grid<Direction> enteredGoing(pilot.state().walls.width(), pilot.state().walls.height(), Direction::None);
    std::vector<TilePos> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const TilePos tile = reached[next];
        if (isGoal(tile)) {
            std::vector<TilePos> path{tile};
            while (path.back() != start)
                path.push_back(path.back() - stepOf(enteredGoing[path.back()]));
            std::ranges::reverse(path);
            return path;
        }
        if (endsTheLevel(pilot, tile))
            continue;
        for (const Direction direction : kCardinalDirections) {
            const TilePos beside = tile + stepOf(direction);
            if (beside != start && pilot.canEnter(beside) && enteredGoing[beside] == Direction::None) {
                enteredGoing[beside] = direction;
                reached.push_back(beside);
            }
        }
    }
    return {};
}

TilePos furthestInStraightLine(const Pilot& pilot, std::span<const TilePos> path) {
    constexpr std::size_t kLookAhead = 10;
    for (std::size_t index = std::min(kLookAhead, path.size() - 1); index > 0; --index) {
        if (isStraightWalk(pilot, path[index]))
            return path[index];
    }
    // Off the line between two centres he could catch on a corner, so he first goes to the middle of his own tile.
    const Point offset = pilot.player().position - centreOf(path.front());
    const TilePos step = path.size() > 1 ? path[1] - path[0] : TilePos{};
    const bool inLine = std::abs(step.x == 0 ? offset.x : offset.y) < kTileUnits / 2 - kPlayerRadius;
    return path.size() > 1 && inLine ? path[1] : path[0];
}

Units lengthOf(Point offset) {
    return static_cast<Units>(std::hypot(offset.x, offset.y));
}

}  // namespace ww::solve
