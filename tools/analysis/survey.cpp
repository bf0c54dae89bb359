#include "tools/analysis/survey.h"

#include "engine/sim/simulation.h"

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
    return survey;
}

}  // namespace ww
