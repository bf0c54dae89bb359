#include "engine/sim/world.h"

#include <fmt/format.h>

namespace ww {

std::string Fault::describe() const {
    return where ? fmt::format("At {},{}: {}", where->x, where->y, message) : message;
}

namespace sim {

void World::play(int sound, std::optional<Point> source) {
    if (sound >= 0)
        events.sounds.push_back({sound, source});
}

void World::report(FaultKind kind, std::optional<TilePos> where, bool quitsOriginal, std::string_view message) {
    if (!hasReported(state, kind))
        events.faults.push_back({kind, quitsOriginal, where, std::string(message)});
    state.faultsReported |= 1U << static_cast<int>(kind);
}

void World::setOccupant(TilePos tile, Occupant occupant) {
    if (state.occupants.contains(tile))
        state.occupants[tile] = occupant;
}

bool World::isObstructed(Point centre, Units radius) const {
    for (const TilePos tile : boxAround(centre, radius)) {
        if (occupantAt(tile).obstructs())
            return true;
    }
    return false;
}

const Actor* World::shootableMarkAt(TilePos tile) const {
    const Occupant occupant = occupantAt(tile);
    const bool marked = occupant.kind == Occupant::Kind::Mark && state.actorPool[occupant.index].shootable;
    return marked ? &state.actorPool[occupant.index] : nullptr;
}

}  // namespace sim
}  // namespace ww
