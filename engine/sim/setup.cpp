// Sets a level up in the original's four passes: walls, doors, objects, and what is left of the ambush floor.
#include "engine/sim/actor_list.h"
#include "engine/sim/devices.h"
#include "engine/sim/doors.h"
#include "engine/sim/items.h"
#include "engine/sim/player_movement.h"
#include "engine/sim/simulation.h"
#include "engine/sim/triggers.h"

#include <fmt/format.h>

#include <limits>

namespace ww {
namespace sim {
namespace {

TileKind floorKindAt(const World& world, TilePos tile) {
    return world.definitions.tile(world.state.floors[tile]).kind;
}

Point offsetOf(const ObjectDef& object) {
    return {object.offset.x, object.offset.y};
}

void placeWalls(World& world) {
    GameState& state = world.state;
    for (const TilePos tile : state.floors.tiles()) {
        if (const TileKind kind = floorKindAt(world, tile); kind != TileKind::Floor && kind != TileKind::Void) {
            state.walls[tile] = {WallCell::Kind::Wall, false, state.floors[tile]};
            if (!world.definitions.tile(state.floors[tile]).isHollow)
                state.occupants[tile] = {Occupant::Kind::Wall};
        }
    }
}

void markJamb(World& world, TilePos tile) {
    if (!world.state.walls.contains(tile))
        return;
    WallCell& cell = world.state.walls[tile];
    if (cell.kind != WallCell::Kind::Wall && !world.definitions.engine.originalSetUp)
        return;
    if (cell.kind == WallCell::Kind::Door) {
        world.report(FaultKind::DoorAsJamb, tile, false,
                     "This door is the jamb of another. The game would draw it as a wall, and it will not open.");
        cell = {WallCell::Kind::Wall, false, 1};
    }
    cell.jamb = true;
}

void placeDoor(World& world, TilePos tile, Code code) {
    GameState& state = world.state;
    const int number = static_cast<int>(state.doors.size());
    if (number == world.definitions.limits.doors) {
        world.report(
            FaultKind::DoorLimit, tile, true,
            fmt::format("The map has more than {} doors. The game would quit to DOS while loading it.", number));
    }
    if (number > std::numeric_limits<std::uint16_t>::max())
        return;
    const Passage passage = world.definitions.tile(code).passage;
    const DoorControl control =
        world.objectAt(tile).kind == ObjectKind::Remote ? DoorControl::Sealed : DoorControl::ByHand;
    state.doors.push_back({.tile = tile, .code = code, .passage = passage, .control = control});
    state.walls[tile] = {WallCell::Kind::Door, false, static_cast<std::uint16_t>(number)};
    state.occupants[tile] = barrierOf(number);

    const TilePos before = stepOf(passage == Passage::EastWest ? Direction::West : Direction::North);
    const TilePos beside{before.y, before.x};
    state.floors[tile] = state.floors.valueOr(tile + before, 0);
    markJamb(world, tile + beside);
    markJamb(world, tile - beside);
}

/// Clears an ambush tile's wall, and gives it a neighbour's floor code if one has any.
void settleAmbushTile(World& world, TilePos tile) {
    GameState& state = world.state;
    state.walls[tile] = {};
    if (state.occupants[tile].kind == Occupant::Kind::Wall)
        state.occupants[tile] = {};
    constexpr std::array kOriginalOrder{Direction::West, Direction::South, Direction::North, Direction::East};
    constexpr std::array kRewrittenOrder{Direction::East, Direction::North, Direction::West, Direction::South};
    for (const Direction side : world.definitions.engine.originalSetUp ? kOriginalOrder : kRewrittenOrder) {
        const Code code = state.floors.valueOr(tile + stepOf(side), 0);
        if (const TileKind kind = world.definitions.tile(code).kind;
            code != 0 && (kind == TileKind::Floor || kind == TileKind::Void)) {
            state.floors[tile] = code;
            return;
        }
    }
}

void settleAmbushTiles(World& world) {
    for (const TilePos tile : world.state.floors.tiles()) {
        if (floorKindAt(world, tile) == TileKind::Ambush)
            settleAmbushTile(world, tile);
    }
}

void placeItem(World& world, TilePos tile, const ObjectDef& object) {
    GameState& state = world.state;
    if (const int limit = world.definitions.limits.statics; std::ssize(state.items) == limit) {
        world.report(
            FaultKind::StaticLimit, tile, true,
            fmt::format("The map has more than {} statics. The game would quit to DOS while loading it.", limit));
    }
    state.items.push_back({.tile = tile,
                           .code = state.objects[tile],
                           .sprite = object.sprite,
                           .pickup = object.pickup,
                           .offset = offsetOf(object)});
    if (object.blocking)
        state.occupants[tile] = {Occupant::Kind::Scenery};
    if (object.pickup != Pickup::None)
        world.events.items.push_back({ItemEvent::Kind::Put, object.pickup, tile});
    if (world.definitions.of(object.pickup).treasure)
        ++state.totals.treasures;
}

/// A patroller is already on its way, and marks the tile ahead without looking: a wall there stops being solid.
void startPatrol(World& world, Actor& actor) {
    actor.awake = true;
    actor.remaining = kTileUnits;
    const TilePos ahead = actor.goal + stepOf(actor.direction);
    if (!world.state.occupants.contains(ahead)) {
        world.report(FaultKind::ActorLeavesMap, actor.goal, true,
                     "This patroller starts by walking off the map. The game would quit to DOS within seconds.");
        actor.direction = Direction::None;
        return;
    }
    world.setOccupant(actor.goal, {});
    actor.goal = ahead;
    world.setOccupant(ahead, markOf(world.state, actor));
}

void placeActor(World& world, const Map& map, TilePos tile, const ObjectDef& object) {
    if (world.state.actors.size() >= kMostActors)
        return;
    const ActorInfo& info = world.definitions.of(object.actor);
    const bool isOriginal = world.definitions.engine.originalSetUp;
    const bool liesInWait =
        isOriginal ? info.role == Role::Regular && !object.patrols() && floorKindAt(world, tile) == TileKind::Ambush
                   : world.definitions.tile(map.at(Plane::Walls, tile)).kind == TileKind::Ambush;
    if (liesInWait && isOriginal)
        settleAmbushTile(world, tile);
    Actor& actor = createOnTile(world, object.actor, object.state, tile);
    if (const int frame = world.rowOf(actor).frame; object.hasOwnSprite && frame >= 0)
        actor.firstSprite = std::max(0, object.sprite - frame);
    if (!object.patrols())
        actor.position = actor.position + offsetOf(object);
    if (object.kind == ObjectKind::Corpse)
        return;

    // ECWolf does not count its ghosts, which cannot be killed.
    const bool isLeftOut = info.isUncounted || (info.role == Role::Ghost && world.definitions.engine.runsScripts);
    if (info.role != Role::Scenery && !isLeftOut)
        ++world.state.totals.kills;
    actor.direction = object.facing;
    actor.speed = info.idleSpeed;
    actor.hitPoints = info.hitPoints[world.state.skill];
    actor.shootable = info.isShootable();
    actor.ambusher = liesInWait || object.isDeaf || info.role != Role::Regular;
    if (actor.area == kNoArea && info.role != Role::Scenery) {
        world.report(FaultKind::NoArea, tile, false,
                     "This enemy's tile has no area. The game would go on with stray memory, and it may never wake.");
    }
    if (object.patrols())
        startPatrol(world, actor);
}

/// Returns whether it is a start.
bool placeObject(World& world, const Map& map, TilePos tile, const ObjectDef& object) {
    if (object.kind == ObjectKind::None || !object.appearsOn(world.state.skill))
        return false;
    if (object.isItem()) {
        placeItem(world, tile, object);
    } else if (object.isActor()) {
        placeActor(world, map, tile, object);
    } else if (object.kind == ObjectKind::Pushwall && triggersAt(world.state, tile).empty()) {
        ++world.state.totals.secrets;
    } else if (object.kind == ObjectKind::Start) {
        placePlayer(world, {centreOf(tile) + offsetOf(object), object.degrees.value_or(degreesOf(object.facing))});
    } else if (object.kind == ObjectKind::StandingDog) {
        world.report(FaultKind::StandingDog, tile, false,
                     "Dogs cannot stand. The game would place nothing here, and turn the enemy before it into a dog.");
    }
    return object.kind == ObjectKind::Start;
}

/// Returns the tile of the start in use, which is the last.
std::optional<TilePos> placeObjects(World& world, const Map& map) {
    std::optional<TilePos> start;
    for (const TilePos tile : world.state.objects.tiles()) {
        const ObjectDef& object = world.objectAt(tile);
        if (placeObject(world, map, tile, object))
            start = tile;
        for (const ObjectDef& companion : object.companions) {
            if (placeObject(world, map, tile, companion))
                start = tile;
        }
    }
    return start;
}

void checkStart(World& world, const Map& map, std::optional<TilePos> start) {
    if (!start) {
        world.report(FaultKind::NoStart, std::nullopt, false,
                     "The map has no player start. The game would leave the player stuck in the north-west corner.");
        placePlayer(world, {centreOf({0, 0}), 0});
        return;
    }
    const TileKind kind = world.definitions.tile(map.at(Plane::Walls, *start)).kind;
    if (kind == TileKind::Wall || kind == TileKind::Door ||
        (kind == TileKind::Ambush && world.definitions.engine.originalSetUp)) {
        world.report(FaultKind::StartInSolid, start, true,
                     "The player starts on a wall, door or ambush tile. Started on this level, the game would quit to "
                     "DOS; reached by elevator, it leaves the player stuck or ignored.");
    }
}

}  // namespace
}  // namespace sim

GameState startLevel(const Definitions& definitions, const Map& map, const LevelOptions& options, Events& events) {
    GameState state{.slot = options.slot,
                    .isDemo = options.isDemo,
                    .skill = options.skill,
                    .quirks = options.quirks,
                    .cheats = options.cheats,
                    .walls = {map.width(), map.height()},
                    .occupants = {map.width(), map.height()},
                    .floors = map.plane(Plane::Walls),
                    .objects = map.plane(Plane::Objects),
                    .inventory = options.inventory,
                    .randomIndex = options.randomIndex};
    equip(state.inventory, definitions.level(options.slot).equipment);
    sim::World world{definitions, state, events};
    if (const int size = definitions.limits.mapSize; size != 0 && (map.width() != size || map.height() != size)) {
        world.report(FaultKind::MapSize, std::nullopt, true,
                     fmt::format("The map is {}x{}, not {}x{}. The DOS game would quit while loading it.", map.width(),
                                 map.height(), size, size));
    }

    sim::placeWalls(world);
    if (!definitions.engine.originalSetUp)
        sim::settleAmbushTiles(world);
    for (const TilePos tile : map.tiles()) {
        if (const Code code = map.at(Plane::Walls, tile); definitions.tile(code).kind == TileKind::Door)
            sim::placeDoor(world, tile, code);
    }
    if (definitions.isOfEcWolfMod())
        sim::placeTriggers(world, map);
    const auto start = sim::placeObjects(world, map);
    if (definitions.engine.originalSetUp)
        sim::settleAmbushTiles(world);
    sim::linkTeleporters(world);

    if (!options.start)
        sim::checkStart(world, map, start);
    sim::refreshConnectedAreas(state);
    if (options.start) {
        sim::placePlayer(world, *options.start);
        if (!options.keepsMapStartArea)
            sim::refreshConnectedAreas(state);
    }
    return state;
}

}  // namespace ww
