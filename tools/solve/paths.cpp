#include "tools/solve/paths.h"

#include "engine/sim/world.h"

namespace ww::solve {
namespace {

bool endsTheLevel(const Pilot& pilot, TilePos tile) {
    const ObjectKind kind = objectInPlay(pilot.definitions(), pilot.state(), tile).kind;
    return kind == ObjectKind::Victory || kind == ObjectKind::Exit;
}

bool isTeleporter(const Pilot& pilot, TilePos tile) {
    return pilot.state().teleports.contains(tile);
}

bool isStraightWalk(const Pilot& pilot, TilePos to) {
    return playtest::canWalkStraight(pilot.player().position, centreOf(to), [&](TilePos tile) {
        return pilot.canEnter(tile) && pilot.doorBlocking(tile) == nullptr && !endsTheLevel(pilot, tile) &&
               !isTeleporter(pilot, tile);
    });
}

}  // namespace

std::vector<TilePos> findPath(const Pilot& pilot, const IsGoal& isGoal) {
    const TilePos start = pilot.player().tile;
    Grid<Direction> enteredGoing(pilot.state().walls.width(), pilot.state().walls.height(), Direction::None);
    std::map<TilePos, TilePos> arrivedBy;  // The teleporter that led to a tile.
    std::vector<TilePos> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const TilePos tile = reached[next];
        if (isGoal(tile)) {
            std::vector<TilePos> path{tile};
            while (path.back() != start) {
                const Direction going = enteredGoing[path.back()];
                if (const auto pad = arrivedBy.find(path.back()); pad != arrivedBy.end())
                    path.push_back(pad->second);
                path.push_back(path.back() - stepOf(going));
            }
            std::ranges::reverse(path);
            return path;
        }
        if (endsTheLevel(pilot, tile))
            continue;
        for (const Direction direction : kCardinalDirections) {
            const TilePos beside = tile + stepOf(direction);
            const TilePos landing = isTeleporter(pilot, beside) ? pilot.state().teleports.at(beside) : beside;
            if (landing == start || !pilot.canEnter(beside) || !pilot.canEnter(landing) ||
                enteredGoing[landing] != Direction::None)
                continue;
            enteredGoing[landing] = direction;
            if (landing != beside)
                arrivedBy[landing] = beside;
            reached.push_back(landing);
        }
    }
    return {};
}

TilePos furthestInStraightLine(const Pilot& pilot, std::span<const TilePos> path) {
    constexpr std::size_t kLookAhead = 10;
    std::size_t last = 0;
    while (last < std::min(kLookAhead, path.size() - 1) && !isTeleporter(pilot, path[last + 1]))
        ++last;
    for (std::size_t index = last; index > 0; --index) {
        if (isStraightWalk(pilot, path[index]))
            return path[index];
    }
    // Off the line between two centres he could catch on a corner, so he first goes to the middle of his own tile.
    return path.size() > 1 && playtest::isInLineWith(pilot.player().position, path[1]) ? path[1] : path[0];
}

}  // namespace ww::solve
