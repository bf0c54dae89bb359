#include "engine/sim/walking.h"

#include "engine/sim/doors.h"

namespace ww {
namespace {

/// The first tile that refuses a step, given what each holds. `isTaken` tells a living enemy's mark.
template <typename IsTaken>
std::optional<TilePos> obstacleTo(const GameState& state, const ActorInfo& walker, TilePos from, Direction direction,
                                  IsTaken isTaken) {
    const TilePos to = from + stepOf(direction);
    const bool diagonal = isDiagonal(direction);
    const auto refuses = [&](TilePos tile) {
        const Occupant occupant = state.occupants.valueOr(tile, {Occupant::Kind::Wall});
        if (occupant.kind == Occupant::Kind::Barrier)
            return diagonal || !walker.opensDoors || !state.doors[occupant.index].admitsEnemies ||
                   state.doors[occupant.index].control == DoorControl::Sealed;
        return occupant.isSolid() || isTaken(tile);
    };
    if (refuses(to))
        return to;
    for (const TilePos corner : {TilePos{to.x, from.y}, TilePos{from.x, to.y}}) {
        if (diagonal && refuses(corner))
            return corner;
    }
    return std::nullopt;
}

Direction patrolDirection(const Definitions& definitions, const GameState& state, TilePos tile, Direction direction) {
    const ObjectDef& object = definitions.object(state.objects.valueOr(tile, 0));
    return object.kind == ObjectKind::TurnPoint ? object.facing : direction;
}

}  // namespace

PatrolStep patrolStep(const Definitions& definitions, const GameState& state, ActorKind kind, TilePos tile,
                      Direction direction) {
    const Direction next = patrolDirection(definitions, state, tile, direction);
    if (next == Direction::None)
        return {next, tile};
    return {next, obstacleTo(state, definitions.of(kind), tile, next, [](TilePos) { return false; })};
}

namespace sim {
namespace {

bool tryStep(World& world, Actor& actor, Direction direction) {
    if (direction == Direction::None)
        return false;
    const auto isTaken = [&](TilePos tile) { return world.shootableMarkAt(tile) != nullptr; };
    if (const auto obstacle = obstacleTo(world.state, world.infoOf(actor), actor.goal, direction, isTaken)) {
        if (!world.state.occupants.contains(*obstacle)) {
            world.report(
                FaultKind::ActorLeavesMap, actor.goal, true,
                "An enemy is about to walk off the map. The game would read stray memory, and usually quits to DOS.");
        }
        return false;
    }

    actor.direction = direction;
    actor.goal = actor.goal + stepOf(direction);
    if (const Occupant occupant = world.occupantAt(actor.goal); occupant.kind == Occupant::Kind::Barrier) {
        askToOpen(world.state.doors[occupant.index]);
        actor.remaining = -(occupant.index + 1);
    } else {
        actor.remaining = kTileUnits;
        actor.area = world.areaAt(actor.goal);
    }
    return true;
}

bool tryEach(World& world, Actor& actor, std::initializer_list<Direction> candidates, Direction skipped) {
    return std::ranges::any_of(
        candidates, [&](Direction direction) { return direction != skipped && tryStep(world, actor, direction); });
}

/// The original meant to try every direction here, but its loop covers only three.
bool trySweep(World& world, Actor& actor, Direction skipped) {
    using enum Direction;
    return world.random() > 128 ? tryEach(world, actor, {North, NorthWest, West}, skipped)
                                : tryEach(world, actor, {West, NorthWest, North}, skipped);
}

bool chooseDirect(World& world, Actor& actor, TilePos toPlayer) {
    const Direction back = reverseOf(actor.direction);
    Direction first = directionOf({toPlayer.x, 0});
    Direction second = directionOf({0, toPlayer.y});
    if (std::abs(toPlayer.y) > std::abs(toPlayer.x))
        std::swap(first, second);
    return tryEach(world, actor, {first, second, actor.direction}, back) || trySweep(world, actor, back) ||
           tryStep(world, actor, back);
}

bool chooseDodge(World& world, Actor& actor, TilePos toPlayer) {
    const Direction back = std::exchange(actor.freeTurn, false) ? Direction::None : reverseOf(actor.direction);
    Direction first = toPlayer.x > 0 ? Direction::East : Direction::West;
    Direction second = toPlayer.y > 0 ? Direction::South : Direction::North;
    const Direction diagonal = directionOf(stepOf(first) + stepOf(second));
    if ((std::abs(toPlayer.x) > std::abs(toPlayer.y)) != (world.random() < 128))
        std::swap(first, second);
    return tryEach(world, actor, {diagonal, first, second, reverseOf(first), reverseOf(second)}, back) ||
           tryStep(world, actor, back);
}

bool chooseFlight(World& world, Actor& actor, TilePos toPlayer) {
    Direction first = toPlayer.x < 0 ? Direction::East : Direction::West;
    Direction second = toPlayer.y < 0 ? Direction::South : Direction::North;
    if (std::abs(toPlayer.y) > std::abs(toPlayer.x))
        std::swap(first, second);
    return tryEach(world, actor, {first, second}, Direction::None) || trySweep(world, actor, Direction::None);
}

}  // namespace

void chooseStep(World& world, Actor& actor, Choice choice) {
    const TilePos toPlayer = world.state.player.tile - actor.goal;
    bool claimed = false;
    switch (choice) {
    case Choice::Patrol:
        actor.remaining = kTileUnits;
        claimed = tryStep(world, actor, patrolDirection(world.definitions, world.state, actor.goal, actor.direction));
        break;
    case Choice::Direct: claimed = chooseDirect(world, actor, toPlayer); break;
    case Choice::Dodge: claimed = chooseDodge(world, actor, toPlayer); break;
    case Choice::Flee: claimed = chooseFlight(world, actor, toPlayer); break;
    }
    if (!claimed)
        actor.direction = Direction::None;
}

}  // namespace sim
}  // namespace ww
