#include "engine/sim/rays.h"

namespace ww {

bool isInView(const GameState& state, const Grid<std::uint8_t>& visible, const Actor& actor) {
    const TileRect around = TileRect{actor.goal, actor.goal}.grown(1).clippedTo(visible.tiles());
    for (const TilePos tile : around) {
        if (visible[tile] != 0 && (tile == actor.goal || state.walls[tile].isClear()))
            return true;
    }
    return false;
}

int spriteOf(const Actor& actor, const Definitions& definitions, int angle, int column) {
    const StateRow& row = actor.row(definitions);
    const int first = actor.sprite(definitions);
    if (row.views == 1 || first < 0)
        return first;
    const int facing = definitions.of(actor.kind).role == Role::Projectile ? actor.angle : degreesOf(actor.direction);
    const int turn = wrapDegrees(angle + (kCentreColumn - column) / 8 - 180 - facing + 22);
    return first + (row.views == 8 ? turn / 45 : turn / 180 * 4);
}

}  // namespace ww
