#include "tools/check/fixes.h"
#include "tools/edit/surroundings.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::vector<TilePos> startsOf(const CheckContext& context) {
    std::vector<TilePos> starts = context.objects;
    std::erase_if(starts, [&](TilePos pos) { return context.objectAt(pos).kind != ObjectKind::Start; });
    return starts;
}

std::optional<TilePos> emptyFloorNearest(const CheckContext& context, TilePos origin) {
    std::optional<TilePos> nearest;
    const auto distance = [&](TilePos pos) { return std::abs(pos.x - origin.x) + std::abs(pos.y - origin.y); };
    for (const TilePos pos : context.map.tiles().grown(-1)) {
        if (context.tileAt(pos).kind == TileKind::Floor && context.map.at(Plane::Objects, pos) == 0 &&
            (!nearest || distance(pos) < distance(*nearest)))
            nearest = pos;
    }
    return nearest;
}

std::optional<Fix> padWithWall(const CheckContext& context, int size) {
    const Map& map = context.map;
    if (map.width() > size || map.height() > size)
        return std::nullopt;
    Map padded = Map::blank(map.name, size, size, map.planeCount());
    padded.plane(Plane::Walls) = Grid<Code>(size, size, defaultWallCode(context.game));
    for (int plane = 0; plane < map.planeCount(); ++plane) {
        for (const TilePos pos : map.tiles())
            padded.planes[plane][pos] = map.planes[plane][pos];
    }
    return Fix{.label = fmt::format("Pad to {0}x{0} with wall", size), .replacement = std::move(padded)};
}

void checkMapSize(const CheckContext& context, Report& report) {
    const int size = context.limits.mapSize;
    if (size == 0 || (context.map.width() == size && context.map.height() == size))
        return;
    report.add({},
               fmt::format("The map is {0}x{1}, not {2}x{2}. The game quits while loading it.", context.map.width(),
                           context.map.height(), size),
               {padWithWall(context, size)});
}

void checkMapPlaceholder(const CheckContext& context, Report& report) {
    if (context.isPlaceholder())
        report.add({}, "This map has no objects, not even a player start, so it is taken for a placeholder.");
}

void checkStartMissing(const CheckContext& context, Report& report) {
    if (!startsOf(context).empty() || context.isPlaceholder())
        return;
    const auto floor = emptyFloorNearest(context, {context.map.width() / 2, context.map.height() / 2});
    const auto start = context.game.findObject([](const ObjectDef& def) { return def.kind == ObjectKind::Start; });
    report.add({}, "There is no player start. The player is stuck inside the north-west corner.",
               {floor ? changeCell(context, fmt::format("Place a start at {},{}", floor->x, floor->y), Plane::Objects,
                                   *floor, start)
                      : std::nullopt});
}

void checkStartInSolid(const CheckContext& context, Report& report) {
    const std::vector<TilePos> starts = startsOf(context);
    if (starts.empty())
        return;
    const TilePos start = starts.back();
    if (context.tileAt(start).kind == TileKind::Ambush && context.game.engine.originalSetUp) {
        report.add(start,
                   "The start is on an ambush tile. The game quits if launched here; after an elevator, enemies ignore "
                   "the player.",
                   {asSafe(giveRoomCode(context, start))});
    } else if (!context.terrain.start) {
        std::optional<Fix> move;
        if (const auto floor = emptyFloorNearest(context, start)) {
            move = Fix{"Move it to the nearest floor", setTile(context.map, Plane::Objects, start, 0)};
            move->edit.set(context.map, Plane::Objects, *floor, context.map.at(Plane::Objects, start));
        }
        report.add(
            start,
            "The start is in a wall or door. The game quits if launched here; after an elevator, the player is stuck.",
            {move});
    }
}

void checkStartMultiple(const CheckContext& context, Report& report) {
    const std::vector<TilePos> starts = startsOf(context);
    for (const TilePos start : starts) {
        if (start != starts.back())
            report.add(start,
                       fmt::format("This start is not used. The player begins at the last one, at {},{}.",
                                   starts.back().x, starts.back().y),
                       {asSafe(deleteObject(context, start))});
    }
}

/// The game never tests the map's bounds. A gap that the player can never see is harmless.
void reportOpenBorder(const CheckContext& context, bool backedByWall, const std::string& message, Report& report) {
    for (const TilePos pos : context.map.tiles()) {
        if (context.isOnBorder(pos) && !context.terrain.at(pos).wall && context.access().isExposed(pos) &&
            context.isBackedByWall(pos) == backedByWall)
            report.add(pos, message, {asSafe(buildWall(context, pos, "Close it with a wall"))});
    }
}

void checkBorderOpen(const CheckContext& context, Report& report) {
    reportOpenBorder(context, false,
                     "The border is open here. The game quits when the player looks out, or he walks off the map.",
                     report);
}

void checkBorderGap(const CheckContext& context, Report& report) {
    reportOpenBorder(context, true,
                     "The border is open here. The player sees a wall from the opposite edge just outside it.", report);
}

}  // namespace

std::vector<Rule> layoutRules() {
    return {
        {"map-size", Severity::Error, checkMapSize},
        {"map-placeholder", Severity::Note, checkMapPlaceholder},
        {"start-missing", Severity::Error, checkStartMissing},
        {"start-in-solid", Severity::Error, checkStartInSolid},
        {"start-multiple", Severity::Warning, checkStartMultiple},
        {"border-open", Severity::Error, checkBorderOpen, RuleCost::Search, RuleScope::Hardest, SameCause::Touching},
        {"border-gap", Severity::Warning, checkBorderGap, RuleCost::Search, RuleScope::Hardest, SameCause::Touching},
    };
}

}  // namespace ww
