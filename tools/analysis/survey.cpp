#include "tools/analysis/survey.h"

#include "engine/sim/simulation.h"
#include "engine/sim/world.h"

namespace ww {
namespace {

std::vector<TurnPoint> findTurnPoints(const Definitions& definitions, const Map& map,
                                      const std::vector<PatrolRoute>& routes) {
    const Grid<std::uint8_t> reached = tilesWalked(map.tiles(), routes);
    std::vector<TurnPoint> points;
    for (const TilePos tile : map.tiles()) {
        const ObjectDef& object = definitions.object(map.at(Plane::Objects, tile));
        if (object.kind == ObjectKind::TurnPoint)
            points.push_back({tile, object.facing, reached[tile] != 0});
    }
    return points;
}

/// Each door is linked to the first of its switches, and each switch to the first of its doors, so there are few links.
std::vector<DeviceLink> findDeviceLinks(const Definitions& definitions, const GameState& level) {
    std::vector<DeviceLink> links;
    for (const auto& [pad, landing] : level.teleports)
        links.push_back({pad, landing});
    for (const PlacedTrigger& placed : level.triggers) {
        for (const TilePos target : placed.targets) {
            if (target != placed.tile &&
                !(level.teleports.contains(placed.tile) && level.teleports.at(placed.tile) == target))
                links.push_back({placed.tile, target});
        }
    }
    std::map<Code, std::vector<TilePos>> switches;
    std::map<Code, std::vector<TilePos>> remotes;
    for (const TilePos tile : level.objects.tiles()) {
        if (level.objects[tile] == 0 || level.walls[tile].kind == WallCell::Kind::Empty)
            continue;
        const ObjectDef& object = objectInPlay(definitions, level, tile);
        if (object.kind == ObjectKind::Switch && level.walls[tile].kind == WallCell::Kind::Wall)
            switches[object.to].push_back(tile);
        else if (object.kind == ObjectKind::Remote)
            remotes[level.objects[tile]].push_back(tile);
    }
    for (const auto& [code, levers] : switches) {
        for (const TilePos remote : remotes[code])
            links.push_back({levers.front(), remote});
        for (std::size_t index = 1; index < levers.size() && !remotes[code].empty(); ++index)
            links.push_back({levers[index], remotes[code].front()});
    }
    return links;
}

}  // namespace

const PatrolRoute* Survey::routeFrom(TilePos tile) const {
    const auto route = std::ranges::find(routes, tile, &PatrolRoute::start);
    return route == routes.end() ? nullptr : &*route;
}

GameState levelAtStart(const Definitions& definitions, const Map& map, int skill, int slot) {
    Events events;
    return startLevel(definitions, map, {.slot = slot, .skill = skill, .quirks = definitions.engine.imposedOn({})},
                      events);
}

Survey surveyMap(const Definitions& definitions, const Map& map, int skill, int slot) {
    Survey survey;
    survey.level = levelAtStart(definitions, map, skill, slot);
    survey.routes = tracePatrols(definitions, survey.level);
    survey.areas = findAreas(definitions, map, survey.level, survey.routes);
    survey.turnPoints = findTurnPoints(definitions, map, survey.routes);
    survey.deviceLinks = findDeviceLinks(definitions, survey.level);
    return survey;
}

}  // namespace ww
