#include "engine/sim/thinking.h"

#include "engine/sim/actor_list.h"
#include "engine/sim/doors.h"
#include "engine/sim/player_health.h"
#include "engine/sim/projectiles.h"
#include "engine/sim/senses.h"
#include "engine/sim/walking.h"

namespace ww::sim {
namespace {

/// How one behaviour walks.
struct Gait {
    Choice atRest;
    Choice onArrival;
    bool waitsForDoors = true;
    bool leaps = false;
};

/// Diagonals are not scaled, so they are faster. No move may end inside the player's personal space.
void advance(World& world, Actor& actor, Units length) {
    if (actor.direction == Direction::None)
        return;
    const TilePos step = stepOf(actor.direction);
    const Point next = actor.position + Point{step.x * length, step.y * length};
    if (world.isConnected(actor.area) && axisDistance(next, world.state.player.position) <= kPersonalSpace) {
        if (world.rowOf(actor).think == Think::Haunt)
            hurtPlayer(world, actor, 2 * world.tics * world.infoOf(actor).damagePercent / 100);
        return;
    }
    actor.position = next;
    actor.remaining -= length;
}

/// Spends `budget` on the way to the goal tile. Returns true on arriving, with what is left in `budget`.
bool walkToGoal(World& world, Actor& actor, Units& budget) {
    if (budget < actor.remaining) {
        advance(world, actor, budget);
        return false;
    }
    actor.position = centreOf(actor.goal);
    budget -= actor.remaining;
    return true;
}

void walk(World& world, Actor& actor, const Gait& gait) {
    // A ghost crosses a shut door for nothing, and would circle for ever in a block of them.
    constexpr int kMostLegs = 64;
    if (actor.direction == Direction::None)
        chooseStep(world, actor, gait.atRest);
    Units budget = actor.speed * world.tics;
    for (int leg = 0; leg < kMostLegs && budget > 0 && actor.direction != Direction::None; ++leg) {
        if (gait.leaps && axisDistance(actor.position, world.state.player.position) <= kPersonalSpace + budget) {
            switchState(world, actor, State::Attack1);
            return;
        }
        if (gait.waitsForDoors && actor.remaining < 0) {
            Door& door = world.state.doors[-actor.remaining - 1];
            askToOpen(door);
            if (door.phase != DoorPhase::Open)
                return;
            actor.remaining = kTileUnits;
        }
        if (!walkToGoal(world, actor, budget))
            return;
        chooseStep(world, actor, gait.onArrival);
    }
}

/// A draw below this starts an attack.
int attackThreshold(Think style, const Actor& actor, int distance, int tics) {
    constexpr int kCertain = 300;
    switch (style) {
    case Think::Skirmish: return 8 * tics;
    case Think::Weave: return 2 * tics;
    default:
        return distance == 0 || (distance == 1 && actor.remaining < kTileUnits / 4) ? kCertain : 16 * tics / distance;
    }
}

void chase(World& world, Actor& actor) {
    constexpr int kFleeDistance = 4;
    const Think style = world.rowOf(actor).think;
    const bool lineClear = hasLineToPlayer(world.state, actor.position);
    const int distance = tileDistance(actor.goal, world.state.player.tile);
    if (lineClear && world.random() < attackThreshold(style, actor, distance, world.tics)) {
        switchState(world, actor, State::Attack1);
        return;
    }
    const Choice choice = lineClear || style == Think::Weave ? Choice::Dodge : Choice::Direct;
    const bool flees = style == Think::Skirmish && distance < kFleeDistance;
    walk(world, actor,
         {.atRest = choice, .onArrival = flees ? Choice::Flee : choice, .waitsForDoors = style != Think::Weave});
}

void pursue(World& world, Actor& actor, const Pursuit& pursuit) {
    constexpr int kBackOffDistance = 4;
    const Player& player = world.state.player;
    const bool lineClear = hasLineToPlayer(world.state, actor.position);
    const int distance = tileDistance(actor.goal, player.tile);
    const bool isInReach = axisDistance(actor.position, player.position) <= pursuit.reach + actor.speed * world.tics;
    if (pursuit.melee && isInReach && lineClear) {
        switchState(world, actor, *pursuit.melee);
        return;
    }
    const int odds = isInReach ? 256 : std::max(pursuit.leastOdds, pursuit.odds / std::max(distance, 1)) * world.tics;
    if (pursuit.shoots && lineClear && world.random() < odds) {
        switchState(world, actor, State::Attack1);
        return;
    }
    const Choice choice = pursuit.alwaysDodges || (lineClear && pursuit.dodges) ? Choice::Dodge : Choice::Direct;
    walk(world, actor,
         {.atRest = choice, .onArrival = pursuit.backsOff && distance < kBackOffDistance ? Choice::Flee : choice});
}

/// The hero chooses only on arriving, so if his way is blocked he runs on the spot for ever.
void runToVictory(World& world, Actor& actor) {
    constexpr Units kRunSpeed = 2048;
    Units budget = kRunSpeed * world.tics;
    while (budget > 0 && walkToGoal(world, actor, budget)) {
        chooseStep(world, actor, Choice::Patrol);
        if (--actor.count <= 0) {
            switchState(world, actor, State::Jump1);
            return;
        }
    }
}

}  // namespace

void think(World& world, Actor& actor) {
    constexpr Units kJumpSpeed = 680;
    const StateRow& row = world.rowOf(actor);
    switch (row.think) {
    case Think::None:
        if (row.onLeaving == Action::Fly && world.state.quirks.steadyFireballs)
            fly(world, actor);
        break;
    case Think::Watch: keepWatch(world, actor); break;
    case Think::Patrol:
        if (!keepWatch(world, actor))
            walk(world, actor, {Choice::Patrol, Choice::Patrol});
        break;
    case Think::Hunt:
        if (world.state.finale != Finale::None)
            break;
        if (const auto& pursuit = world.infoOf(actor).pursuit)
            pursue(world, actor, *pursuit);
        else
            chase(world, actor);
        break;
    case Think::Skirmish:
    case Think::Weave: chase(world, actor); break;
    case Think::Hound:
        walk(world, actor,
             {.atRest = Choice::Dodge, .onArrival = Choice::Dodge, .waitsForDoors = false, .leaps = true});
        break;
    case Think::Haunt:
        walk(world, actor, {.atRest = Choice::Direct, .onArrival = Choice::Direct, .waitsForDoors = false});
        break;
    case Think::Fly: fly(world, actor); break;
    case Think::VictoryRun: runToVictory(world, actor); break;
    case Think::VictoryJump: advance(world, actor, kJumpSpeed * world.tics); break;
    }
}

}  // namespace ww::sim
