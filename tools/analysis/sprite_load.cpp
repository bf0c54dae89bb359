#include "tools/analysis/sprite_load.h"

#include "engine/sim/rays.h"

#include <cmath>
#include <numbers>

namespace ww {
namespace {

constexpr double kViewDegrees = 72;
/// In tenths of a degree: less than a tile apart across a whole map.
constexpr int kRaySpacing = 8;

/// For each tile, the number of sprites in the space that walls and doors enclose around it. A door is in two.
Grid<int> spritesEnclosed(const GameState& level, const Grid<int>& sprites) {
    Grid<int> enclosed(sprites.width(), sprites.height());
    Grid<int> visitor(sprites.width(), sprites.height());
    int space = 0;
    for (const TilePos seed : sprites.tiles()) {
        if (visitor[seed] != 0 || level.walls[seed].kind != WallCell::Kind::Empty)
            continue;
        std::vector<TilePos> found{seed};
        visitor[seed] = ++space;
        int count = 0;
        for (std::size_t done = 0; done < found.size(); ++done) {
            const TilePos pos = found[done];
            count += sprites[pos];
            if (level.walls[pos].kind != WallCell::Kind::Empty)
                continue;
            for (const Direction side : kCardinalDirections) {
                if (const TilePos next = pos + stepOf(side); visitor.valueOr(next, space) != space) {
                    visitor[next] = space;
                    found.push_back(next);
                }
            }
        }
        for (const TilePos pos : found)
            enclosed[pos] += count;
    }
    return enclosed;
}

SpriteLoad busiestView(std::vector<double>& bearings) {
    std::ranges::sort(bearings);
    const std::size_t count = bearings.size();
    const auto unrolled = [&](std::size_t index) { return bearings[index % count] + (index < count ? 0 : 360); };
    SpriteLoad busiest;
    for (std::size_t first = 0, end = 0; first < count; ++first) {
        while (end < first + count && unrolled(end) - bearings[first] <= kViewDegrees)
            ++end;
        if (const int sprites = static_cast<int>(end - first); sprites > busiest.sprites)
            busiest = {sprites, wrapDegrees(static_cast<int>((bearings[first] + unrolled(end - 1)) / 2))};
    }
    return busiest;
}

}  // namespace

Grid<SpriteLoad> measureSpriteLoad(const GameState& level, const Grid<TileReach>& reach, int ignoreUpTo,
                                   const std::function<bool()>& cancelled) {
    Grid<int> sprites(reach.width(), reach.height());
    for (const Item& item : level.items)
        ++sprites[item.tile];
    for (const ActorSlot slot : level.actors)
        ++sprites[level.actorPool[slot].origin];
    const Grid<int> enclosed = spritesEnclosed(level, sprites);

    Grid<SpriteLoad> load(reach.width(), reach.height());
    Grid<TilePos> lastSeenFrom(reach.width(), reach.height(), {-1, -1});
    std::vector<double> bearings;
    for (const TilePos eye : reach.tiles()) {
        if (!reach[eye].reached || enclosed[eye] <= ignoreUpTo)
            continue;
        if (cancelled && cancelled())
            break;
        bearings.clear();
        const auto look = [&](TilePos pos) {
            if (sprites[pos] == 0 || lastSeenFrom[pos] == eye)
                return;
            lastSeenFrom[pos] = eye;
            bearings.insert(bearings.end(), sprites[pos],
                            std::atan2(eye.y - pos.y, pos.x - eye.x) * 180 / std::numbers::pi);
        };
        for (int heading = kRaySpacing / 2; heading < 3600; heading += kRaySpacing)
            castRay(level, centreOf(eye), heading, look);
        load[eye] = busiestView(bearings);
    }
    return load;
}

}  // namespace ww
