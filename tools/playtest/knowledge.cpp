#include "tools/playtest/knowledge.h"

#include "tools/playtest/geometry.h"

namespace ww::playtest {

bool Knowledge::canWalkTo(Point point) const {
    return canWalkStraight(self.position, point, [this](TilePos tile) { return tile == self.tile || isFree(tile); });
}

bool Knowledge::hasLine(Point from, Point to) const {
    const TilePos last = tileOf(to);
    const TilePos step{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    const std::int64_t width = std::abs(to.x - from.x);
    const std::int64_t height = std::abs(to.y - from.y);
    const auto gap = [](Units at, int way) { return way < 0 ? at & 0xFFFF : kTileUnits - (at & 0xFFFF); };
    // Negative while the next column is nearer than the next row.
    std::int64_t lead = gap(from.x, step.x) * height - gap(from.y, step.y) * width;
    for (TilePos tile = tileOf(from); tile != last;) {
        if (tile.y == last.y || (lead < 0 && tile.x != last.x)) {
            tile.x += step.x;
            lead += kTileUnits * height;
        } else {
            tile.y += step.y;
            lead -= kTileUnits * width;
        }
        if (tile != last && at(tile).blocksView)
            return false;
    }
    return true;
}

const Foe* Knowledge::findFoe(int id) const {
    const auto found = std::ranges::find(foes, id, &Foe::id);
    return found == foes.end() ? nullptr : &*found;
}

}  // namespace ww::playtest
