#include "engine/sim/senses.h"

#include "engine/sim/actor_list.h"

namespace ww {
namespace {

constexpr Units kProximity = 98304;

/// One end of a line, along (u) and across (v) the axis that is swept, in 256ths of a tile.
struct LineEnd {
    int u;
    int v;
    int tile;  ///< Along u.
};

bool isSweepClear(const GameState& state, LineEnd from, LineEnd to, bool acrossColumns) {
    if (from.tile == to.tile)
        return true;
    if (from.u == to.u)
        return false;
    const int step = to.tile > from.tile ? 1 : -1;
    const int slope = std::clamp(256 * (to.v - from.v) / std::abs(to.u - from.u), -32767, 32767);
    const int lead = step > 0 ? 256 - (from.u & 255) : from.u & 255;
    // From the player's end, whose walls are the same for every enemy and so stop most lines soonest.
    int v = from.v + ((slope * lead) >> 8) + slope * (std::abs(to.tile - from.tile) - 1);
    for (int u = to.tile; u != from.tile; u -= step, v -= slope) {
        const TilePos tile = acrossColumns ? TilePos{u, v >> 8} : TilePos{v >> 8, u};
        const WallCell cell = state.walls.valueOr(tile, {WallCell::Kind::Wall});
        if (cell.isClear())
            continue;
        // The original compares a map coordinate with the opening, so enemies see through doors that look nearly shut.
        if (cell.kind != WallCell::Kind::Door || ((v + slope - slope / 2) & 0xFFFF) > state.doors[cell.value].opening)
            return false;
    }
    return true;
}

bool isBehind(const Actor& actor, Point point) {
    const TilePos facing = stepOf(actor.direction);
    const Point offset = point - actor.position;
    return !isDiagonal(actor.direction) && facing.x * offset.x + facing.y * offset.y < 0;
}

}  // namespace

bool hasLineToPlayer(const GameState& state, Point from) {
    const Point start{from.x >> 8, from.y >> 8};
    const TilePos startTile = tileOf(from);
    const Point end = state.player.lineEnd;
    const TilePos endTile = state.player.tile;
    return isSweepClear(state, {start.x, start.y, startTile.x}, {end.x, end.y, endTile.x}, true) &&
           isSweepClear(state, {start.y, start.x, startTile.y}, {end.y, end.x, endTile.y}, false);
}

Alarm alarmFor(const GameState& state, const Actor& actor) {
    if (!state.connected[actor.area])
        return Alarm::None;
    if (axisDistance(actor.position, state.player.position) < kProximity)
        return Alarm::Proximity;
    if (state.noise && !actor.ambusher)
        return Alarm::Sound;
    if (!isBehind(actor, state.player.position) && hasLineToPlayer(state, actor.position))
        return Alarm::Sight;
    return Alarm::None;
}

namespace sim {

bool keepWatch(World& world, Actor& actor) {
    if (actor.reactionTics != 0) {
        actor.reactionTics = std::max(0, actor.reactionTics - world.tics);
        if (actor.reactionTics == 0)
            becomeAlerted(world, actor);
        return actor.reactionTics == 0;
    }
    if (const Alarm alarm = alarmFor(world.state, actor); alarm != Alarm::None) {
        const ActorInfo& info = world.infoOf(actor);
        actor.alarm = alarm;
        actor.ambusher = false;
        const int delay = info.reactionDivisor > 0 ? world.random() / info.reactionDivisor : 0;
        // A count of 0 would never run out.
        actor.reactionTics = std::max(1, info.reactionTics + delay);
    }
    return false;
}

void becomeAlerted(World& world, Actor& actor) {
    const ActorInfo& info = world.infoOf(actor);
    cryOut(world, actor, info.alertSound);
    switchState(world, actor, State::Chase1);
    actor.speed = info.alertSpeed;
    // One that was waiting for a door forgets that it is shut, and jumps into the doorway.
    actor.remaining = std::max(actor.remaining, 0);
    actor.alerted = true;
    actor.freeTurn = true;
}

void cryOut(World& world, const Actor& actor, int sound) {
    world.play(sound, world.infoOf(actor).role == Role::Regular ? std::optional(actor.position) : std::nullopt);
}

}  // namespace sim
}  // namespace ww
