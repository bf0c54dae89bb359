#include "engine/sim/triggers.h"

#include "engine/rules/sounds.h"
#include "engine/sim/devices.h"
#include "engine/sim/doors.h"
#include "engine/sim/player_movement.h"
#include "engine/sim/pushwall.h"

namespace ww::sim {
namespace {

using Effect = Trigger::Effect;

bool openByTrigger(World& world, const PlacedTrigger& placed, TilePos target) {
    const WallCell cell = world.state.walls[target];
    if (cell.kind == WallCell::Kind::Wall) {
        removeWall(world, target);
        refreshConnectedAreas(world.state);
        world.play(sound::kDoorOpens, centreOf(target));
    }
    if (cell.kind != WallCell::Kind::Door)
        return cell.kind == WallCell::Kind::Wall;
    Door& door = world.state.doors[cell.value];
    door.speed = static_cast<std::int16_t>(placed.trigger.speed);
    door.staysTics = static_cast<std::int16_t>(placed.trigger.tics);
    if (door.control == DoorControl::Sealed && door.staysTics < 0)
        door.control = DoorControl::HeldOpen;
    if (door.phase == DoorPhase::Closed || door.phase == DoorPhase::Closing)
        door.phase = DoorPhase::Opening;
    else if (placed.tile == target && door.staysTics >= 0 && placed.trigger.byUse)
        askToClose(world, cell.value);
    return true;
}

bool endLevelBy(World& world, const Trigger& trigger) {
    GameState& state = world.state;
    const bool isOnSecretFloor = world.definitions.tile(state.floors.valueOr(state.player.tile, 0)).isSecretExit;
    const bool isSecret =
        trigger.effect == Effect::SecretExit || (trigger.effect == Effect::Exit && trigger.byUse && isOnSecretFloor);
    state.outcome = trigger.effect == Effect::Victory ? Outcome::Victory
                    : isSecret                        ? Outcome::SecretElevator
                                                      : Outcome::Elevator;
    if (trigger.effect == Effect::NewLevel)
        state.nextSlot = trigger.slot;
    world.play(trigger.effect == Effect::Victory ? -1 : sound::kElevator);
    return true;
}

bool teleportBy(World& world, const PlacedTrigger& placed) {
    GameState& state = world.state;
    const std::vector<TilePos>& targets = placed.targets;
    if (targets.empty())
        return false;
    const TilePos landing = targets[targets.size() == 1 ? 0 : world.random() % targets.size()];
    // One who uses a wall comes out beside its twin, as he stood beside it.
    const TilePos tile = landing + (state.player.tile - placed.tile);
    if (world.occupantAt(tile).obstructs())
        return false;
    placePlayer(world, {centreOf(tile), placed.trigger.degrees + (placed.trigger.isAbsolute ? 0 : state.player.angle)});
    refreshConnectedAreas(state);
    return true;
}

bool takesEffect(World& world, const PlacedTrigger& placed, Direction facing) {
    const Trigger& trigger = placed.trigger;
    if (trigger.endsLevel())
        return endLevelBy(world, trigger);
    if (trigger.effect == Effect::Teleport)
        return teleportBy(world, placed);
    if ((world.state.inventory.keys & trigger.keys) != trigger.keys) {
        world.play(sound::kRefusal);
        return false;
    }
    bool worked = trigger.effect == Effect::Relay;
    for (const TilePos target : placed.targets) {
        if (trigger.effect == Effect::OpenDoor)
            worked = openByTrigger(world, placed, target) || worked;
        else if (trigger.effect == Effect::Push && (target != placed.tile || !world.state.pushwall.moving))
            worked = sendWall(world, {target, trigger.slideFor(facing), trigger.tiles}) || worked;
    }
    return worked;
}

void fireTrigger(World& world, PlacedTrigger& placed, Direction facing) {
    if ((placed.hasFired && !placed.trigger.repeats) || !takesEffect(world, placed, facing))
        return;
    if (placed.trigger.isSecret && !placed.hasFired)
        ++world.state.counts.secrets;
    placed.hasFired = true;
}

void fireTriggersAt(World& world, TilePos tile, Direction facing, bool Trigger::* cause) {
    for (PlacedTrigger& placed : std::ranges::equal_range(world.state.triggers, tile, {}, &PlacedTrigger::tile)) {
        if (placed.trigger.*cause && placed.trigger.worksFrom(reverseOf(facing)))
            fireTrigger(world, placed, facing);
    }
}

}  // namespace

void useTriggers(World& world, TilePos tile, Direction facing) {
    fireTriggersAt(world, tile, facing, &Trigger::byUse);
    WallCell& cell = world.state.walls[tile];
    if (cell.kind != WallCell::Kind::Wall || !hasBeenWorked(world.state, tile))
        return;
    if (const Code thrown = world.definitions.tile(cell.value).becomes; thrown != 0)
        cell.value = thrown;
}

void crossTriggers(World& world, TilePos from) {
    const TilePos tile = world.state.player.tile;
    const TilePos step = tile - from;
    fireTriggersAt(world, tile, directionOf(step.x != 0 ? TilePos{step.x, 0} : step), &Trigger::byCrossing);
}

void announceDeath(World& world, const Actor& boss) {
    GameState& state = world.state;
    const auto lives = [&](ActorSlot slot) {
        return state.actorPool[slot].kind == boss.kind && state.actorPool[slot].shootable;
    };
    if (std::ranges::any_of(state.actors, lives))
        return;
    for (auto& [kind, placed] : state.deathTriggers) {
        if (kind == boss.kind)
            fireTrigger(world, placed, Direction::West);
    }
}

}  // namespace ww::sim
