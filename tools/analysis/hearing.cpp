#include "tools/analysis/hearing.h"

#include "engine/sim/senses.h"
#include "engine/sim/simulation.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The engine says which areas hear; this only finds the fewest doors to each, to explain it.
std::vector<HeardArea> waysToAreas(const GameState& level, const AreaMap& areas, const std::vector<int>& openDoors) {
    std::vector<HeardArea> heard;
    if (level.player.area != kNoArea)
        heard.push_back({level.player.area, 0, std::nullopt});
    for (std::size_t next = 0; next < heard.size(); ++next) {
        const HeardArea from = heard[next];
        for (const int number : openDoors) {
            const DoorLink& door = areas.doors[number];
            const int beyond = door.sides[door.sides[0].area == from.area ? 1 : 0].area;
            if (door.touches(from.area) && beyond != kNoArea && level.connected[beyond] &&
                std::ranges::find(heard, beyond, &HeardArea::area) == heard.end())
                heard.push_back({beyond, from.doorsAway + 1, number});
        }
    }
    std::ranges::sort(heard, {}, &HeardArea::area);
    return heard;
}

std::vector<int> roomsWithNoOpenWay(const AreaMap& areas, const Hearing& hearing, const std::vector<int>& openDoors) {
    std::set<int> reached{areas.roomAt[hearing.source]};
    if (const auto doorway = areas.doorAt(hearing.source))
        reached = {areas.doors[*doorway].sides[0].room, areas.doors[*doorway].sides[1].room};
    for (std::size_t known = 0; known != reached.size();) {
        known = reached.size();
        for (const int number : openDoors) {
            const auto& [one, other] = areas.doors[number].sides;
            if (one.room != kNoRoom && other.room != kNoRoom &&
                (reached.contains(one.room) || reached.contains(other.room)))
                reached.insert({one.room, other.room});
        }
    }
    std::vector<int> rooms;
    for (int room = 0; room < std::ssize(areas.rooms); ++room) {
        if (hearing.find(areas.rooms[room].area) && !reached.contains(room))
            rooms.push_back(room);
    }
    return rooms;
}

Listener listen(GameState& level, const Actor& actor, const PlacedEnemy& enemy) {
    if (actor.area == kNoArea)
        return {enemy, Reaction::NoArea, Alarm::None};
    if (!level.connected[actor.area])
        return {enemy, Reaction::OutOfEarshot, Alarm::None};
    if (enemy.role == Role::Ghost)
        return {enemy, Reaction::Haunts, Alarm::None};
    level.noise = false;
    const Alarm withoutShot = alarmFor(level, actor);
    level.noise = true;
    if (alarmFor(level, actor) == Alarm::None)
        return {enemy, Reaction::Deaf, withoutShot};
    return {enemy, actor.ambusher ? Reaction::SpotsShooter : Reaction::Wakes, withoutShot};
}

std::string howItCarries(const Listener& listener, const Hearing& hearing, const AreaMap& areas) {
    const HeardArea* heard = hearing.find(listener.enemy.area);
    const int room = areas.roomAt.valueOr(listener.at, kNoRoom);
    if (std::ranges::binary_search(hearing.roomsByCodeOnly, room))
        return fmt::format("only because its room shares area {}", listener.enemy.area);
    if (!heard || !heard->throughDoor)
        return "in the same area";
    const TilePos door = areas.doors[*heard->throughDoor].tile;
    return fmt::format("through the open door at {},{}", door.x, door.y);
}

}  // namespace

const HeardArea* Hearing::find(int area) const {
    const auto heard = std::ranges::lower_bound(areas, area, {}, &HeardArea::area);
    return heard != areas.end() && heard->area == area ? &*heard : nullptr;
}

int Hearing::count(Reaction reaction) const {
    return static_cast<int>(std::ranges::count(listeners, reaction, &Listener::reaction));
}

void takeUpPosition(const Definitions& definitions, GameState& level, const Shot& shot) {
    for (int number = 0; number < std::ssize(level.doors); ++number) {
        if (const TilePos tile = level.doors[number].tile; tile == shot.source || shot.openDoors.contains(tile))
            forceDoor(definitions, level, number, true);
    }
    teleportPlayer(definitions, level, {centreOf(shot.source), 0});
}

std::vector<ActorSlot> enemySlots(const Definitions& definitions, const GameState& level) {
    std::vector<ActorSlot> slots = level.actors;
    std::erase_if(slots, [&](ActorSlot slot) { return !definitions.of(level.actorPool[slot].kind).isEnemy(); });
    return slots;
}

Result<Hearing> hearShotIn(const Definitions& definitions, const Survey& survey, GameState level, const Shot& shot) {
    const TilePos source = shot.source;
    if (!level.walls.contains(source)) {
        return fail(fmt::format("{},{} is outside the map, which is {}x{}", source.x, source.y, level.walls.width(),
                                level.walls.height()));
    }
    if (level.walls[source].kind == WallCell::Kind::Wall)
        return fail(fmt::format("{},{} is a wall, so no shot can be fired there", source.x, source.y));

    Hearing hearing;
    hearing.source = source;
    takeUpPosition(definitions, level, shot);
    std::vector<int> doorNumbers;
    for (int number = 0; number < std::ssize(level.doors); ++number) {
        if (level.doors[number].opening > 0) {
            doorNumbers.push_back(number);
            hearing.openDoors.insert(level.doors[number].tile);
        }
    }
    hearing.areas = waysToAreas(level, survey.areas, doorNumbers);
    hearing.roomsByCodeOnly = roomsWithNoOpenWay(survey.areas, hearing, doorNumbers);
    // A mod's own actors may have come or gone since the start, so each enemy is found by its slot then.
    for (const ActorSlot slot : enemySlots(definitions, survey.level)) {
        const Actor& actor = level.actorPool[slot];
        PlacedEnemy enemy = survey.areas.enemies[hearing.listeners.size()];
        enemy.area = actor.area;
        hearing.listeners.push_back(listen(level, actor, enemy));
        hearing.listeners.back().at = tileOf(actor.position);
    }
    return hearing;
}

std::string summarize(const Hearing& hearing) {
    std::vector<int> numbers;
    for (const HeardArea& heard : hearing.areas)
        numbers.push_back(heard.area);
    const std::string where = numbers.empty()
                                  ? "no area"
                                  : fmt::format("area{} {}", numbers.size() == 1 ? "" : "s", fmt::join(numbers, ", "));
    return fmt::format("A shot at {},{} is heard in {}. Enemies: {} woken, {} deaf, {} out of earshot.",
                       hearing.source.x, hearing.source.y, where, hearing.count(Reaction::Wakes),
                       hearing.count(Reaction::Deaf) + hearing.count(Reaction::SpotsShooter),
                       hearing.count(Reaction::OutOfEarshot) + hearing.count(Reaction::NoArea));
}

std::string explain(const Listener& listener, const Hearing& hearing, const AreaMap& areas) {
    const bool isBoss = listener.enemy.role == Role::Boss;
    const std::string_view whyDeaf = isBoss ? "is deaf, like every boss" : "is deaf on its ambush tile";
    switch (listener.reaction) {
    case Reaction::Wakes: return "hears it " + howItCarries(listener, hearing, areas);
    case Reaction::SpotsShooter:
        return fmt::format(
            "{}, but {}", whyDeaf,
            listener.withoutShot == Alarm::Proximity ? "the player is right beside it" : "sees the player");
    case Reaction::Deaf: return fmt::format("{}, and cannot see the player", whyDeaf);
    case Reaction::OutOfEarshot:
        return fmt::format("is in area {}, which no open door joins to the shot", listener.enemy.area);
    case Reaction::NoArea: return "stands on a tile that has no area";
    case Reaction::Haunts: break;
    }
    return "never listens, but sets out as soon as its area is joined";
}

}  // namespace ww
