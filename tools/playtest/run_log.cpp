#include "tools/playtest/run_log.h"

#include "engine/sim/progress.h"

#include <numeric>

namespace ww::playtest {
namespace {

Vitals vitalsOf(const Inventory& inventory) {
    return {static_cast<std::int16_t>(inventory.health),
            static_cast<std::int16_t>(std::reduce(inventory.ammo.begin(), inventory.ammo.end()))};
}

/// The game names only a killer. For lesser harm, it is the nearest of those that could have done it in this frame.
const Actor* findAttacker(const Definitions& definitions, const GameState& state, const Events& events,
                          const std::vector<ActorSlot>& attacking) {
    const Actor* nearest = nullptr;
    const auto distanceOf = [&](const Actor& actor) {
        return axisDistance(actor.position, state.player.killerPosition.value_or(state.player.position));
    };
    const auto consider = [&](const Actor& actor) {
        if (nearest == nullptr || distanceOf(actor) < distanceOf(*nearest))
            nearest = &actor;
    };
    for (const ActorSlot slot : attacking)
        consider(state.actorPool[slot]);
    for (const Actor& actor : state.actorPool) {
        const ActorInfo& info = definitions.of(actor.kind);
        const bool isHere = !actor.removed || std::ranges::count(events.removedActorIds, actor.id) > 0;
        const bool explodes = info.blastDamage > 0 && !actor.shootable;
        const bool touches = info.role == Role::Projectile || actor.row(definitions).think == Think::Haunt;
        const Units reach = (explodes ? info.blastRadius + 1 : 1) * kTileUnits + kTileUnits / 2;
        if (isHere && (explodes || touches) && axisDistance(actor.position, state.player.position) <= reach)
            consider(actor);
    }
    return nearest;
}

/// Those whose attack will strike within the next frame.
void findAboutToStrike(const Definitions& definitions, const GameState& state, std::vector<ActorSlot>& slots) {
    slots.clear();
    for (const ActorSlot slot : state.actors) {
        const Actor& actor = state.actorPool[slot];
        if (actor.alerted && actor.shootable && actor.timer <= kDemoFrameTics &&
            isBlow(actor.row(definitions).onLeaving))
            slots.push_back(slot);
    }
}

void blame(const Definitions& definitions, const Map& map, const GameState& state, const Actor& attacker, RunLog& log) {
    const ObjectDef& placed = definitions.object(map.plane(Plane::Objects).valueOr(attacker.origin, 0));
    Culprit& culprit = log.culprits[attacker.origin];
    culprit.origin = attacker.origin;
    culprit.kind = placed.isActor() && !attacker.isPlayers ? placed.actor : attacker.kind;
    culprit.damage += log.frames.back().damage;
    if (state.outcome == Outcome::Died) {
        culprit.kills = 1;
        log.run.killer = culprit.kind;
    }
}

}  // namespace

RunLog playRun(const Lore& lore, const Map& map, const LevelOptions& level, SimulatedPlayer player,
               const std::vector<PickupUse>& pickups, const std::function<bool()>& cancelled) {
    constexpr int kPatienceTics = 90 * kTicsPerSecond;
    // An hour, and for a large map as much again for each 64x64 tiles, up to four.
    const int longestTics = 3600 * kTicsPerSecond * std::clamp(map.width() * map.height() / (64 * 64), 1, 4);
    const Definitions& definitions = lore.definitions();
    RunLog log{.run = {.recording = {level}}};
    PlaytestRun& run = log.run;
    Events events;
    GameState state = startLevel(definitions, map, level, events);
    std::vector<ActorSlot> attacking;
    while (state.outcome == Outcome::Playing && state.tics < longestTics && !player.isStuck(kPatienceTics)) {
        if (state.tics >= std::ssize(run.vitals) * kTicsPerSecond) {
            run.vitals.push_back(vitalsOf(state.inventory));
            if (cancelled && cancelled())
                break;
        }
        const Input input = player.play(state, events);
        findAboutToStrike(definitions, state, attacking);
        events = {};
        step(definitions, state, input, kDemoFrameTics, events);
        run.recording.frames.push_back({input});

        RunLog::Frame& frame = log.frames.emplace_back(state.player.tile, 0, lore.firepowerOf(state.inventory) == 0);
        for (const DamageEvent& harm : events.damage)
            frame.damage += harm.points;
        run.damage += frame.damage;
        run.ranDry = run.ranDry || frame.isDry;
        if (const Actor* attacker = frame.damage > 0 ? findAttacker(definitions, state, events, attacking) : nullptr)
            blame(definitions, map, state, *attacker, log);
        for (const ItemEvent& item : events.items) {
            const Code placed = map.plane(Plane::Objects).valueOr(item.tile, 0);
            if (item.kind == ItemEvent::Kind::Take && definitions.object(placed).pickup == item.pickup)
                log.taken.insert(item.tile);
        }
    }

    run.ending = state.outcome == Outcome::Playing ? Ending::Stuck
                 : state.outcome == Outcome::Died  ? Ending::Died
                                                   : Ending::Won;
    run.tics = state.tics;
    run.lastTile = state.player.tile;
    run.counts = state.counts;
    run.vitals.push_back(vitalsOf(state.inventory));
    if (run.ending == Ending::Won)
        run.next = levelAfter(definitions, state, level);
    for (const PickupUse& pickup : pickups)
        log.seen.push_back(player.knowledge().at(pickup.tile).ground != Ground::Unknown);
    return log;
}

}  // namespace ww::playtest
