#include "tools/routes/whole_patrol.h"

#include "formats/base/text.h"
#include "tools/analysis/patrol_timeline.h"

#include <fmt/format.h>

namespace ww {

std::span<const RouteStep> WholePatrol::lap() const {
    return std::span(route.steps).subspan(route.loopStart.value_or(0));
}

TileList WholePatrol::corners() const {
    const std::span<const RouteStep> steps = lap();
    TileList found;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const bool isEnd = !route.loopStart && (index == 0 || index + 1 == steps.size());
        if (isEnd || steps[index].direction != steps[(index + steps.size() - 1) % steps.size()].direction)
            found.push_back(steps[index].tile);
    }
    return found;
}

TileSelection WholePatrol::objects() const {
    TileSelection all = turnPoints;
    all.insert(walkers.begin(), walkers.end());
    return all;
}

std::optional<WholePatrol> findPatrol(const std::vector<PatrolRoute>& routes, TilePos tile) {
    const auto first = std::ranges::max_element(routes, {}, [&](const PatrolRoute& route) {
        return std::tuple(route.start() == tile, route.visits(tile), route.loopStart.has_value());
    });
    if (first == routes.end() || !first->visits(tile))
        return std::nullopt;

    // Walkers who once take the same step go on alike, so all of them end as the first does.
    WholePatrol patrol{*first, {first->start()}, {}, {}};
    for (const PatrolRoute& route : routes) {
        const RouteStep& last = route.steps.back();
        const bool endsAlike = std::ranges::any_of(first->steps, [&](const RouteStep& step) {
            return step.tile == last.tile && step.direction == last.direction;
        });
        if (!endsAlike)
            continue;
        if (&route != &*first)
            patrol.walkers.push_back(route.start());
        for (const RouteStep& step : route.steps) {
            patrol.tiles.insert(step.tile);
            if (step.onTurnPoint)
                patrol.turnPoints.insert(step.tile);
        }
    }
    return patrol;
}

GameState withSteadyWalkers(GameState level) {
    for (Actor& actor : level.actorPool)
        actor.timer = std::max(actor.timer, isPatrolling(actor) ? 1 : 0);
    return level;
}

std::optional<int> lapTics(const Definitions& definitions, GameState level, const WholePatrol& patrol) {
    constexpr int kLongestStepTics = 30 * kTicsPerSecond;
    const auto slot = std::ranges::find(level.actors, patrol.route.start(),
                                        [&](ActorSlot one) { return level.actorPool[one].origin; });
    if (!patrol.route.loopStart || slot == level.actors.end())
        return std::nullopt;
    const ActorSlot walker = *slot;
    const std::size_t firstStep = *patrol.route.loopStart + 1;
    int lapStart = 0;
    for (std::size_t steps = 1; steps <= firstStep + patrol.lap().size(); ++steps) {
        const TilePos goal = level.actorPool[walker].goal;
        for (const int patience = level.tics + kLongestStepTics; level.actorPool[walker].goal == goal;) {
            if (level.tics > patience)
                return std::nullopt;
            runPatrolFrame(definitions, level);
        }
        if (steps == firstStep)
            lapStart = level.tics;
    }
    return level.tics - lapStart;
}

std::string describePatrol(const Definitions& definitions, const Survey& survey, const WholePatrol& patrol) {
    const std::string walkers = counted(static_cast<int>(patrol.walkers.size()), "walker");
    if (const auto stop = patrol.route.stop())
        return fmt::format("{} on a route that stops at {},{}", walkers, stop->x, stop->y);
    const auto tics = lapTics(definitions, withSteadyWalkers(survey.level), patrol);
    return fmt::format("{}, {} tiles, {}", walkers, patrol.lap().size(),
                       tics ? fmt::format("{} s a lap", (*tics + kTicsPerSecond / 2) / kTicsPerSecond) : "jams");
}

}  // namespace ww
