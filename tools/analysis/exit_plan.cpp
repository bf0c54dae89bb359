#include "tools/analysis/exit_plan.h"

#include "engine/sim/triggers.h"
#include "tools/analysis/blockers.h"
#include "tools/analysis/doubts.h"
#include "tools/analysis/walkthrough.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// Leaves out each push, and then each key, that the way out turns out not to need.
std::optional<std::vector<PlanStep>> fewestSteps(const Terrain& terrain, const ReachOptions& options,
                                                 std::vector<Push> pushes) {
    int keys = 0;
    for (const TerrainTile tile : terrain.tiles.cells())
        keys |= tile.keys;
    const auto follow = [&](const std::vector<Push>& some, int someKeys) {
        return walkThrough(terrain, some, options.travel, someKeys);
    };
    if (!follow(pushes, keys))
        return std::nullopt;
    for (auto index = std::ssize(pushes) - 1; index >= 0 && !(options.cancelled && options.cancelled()); --index) {
        std::vector<Push> fewer = pushes;
        fewer.erase(fewer.begin() + index);
        if (follow(fewer, keys))
            pushes = std::move(fewer);
    }
    for (int bit = 0; keys >> bit != 0; ++bit) {
        if (const int key = 1 << bit; (keys & key) != 0 && follow(pushes, keys & ~key))
            keys &= ~key;
    }
    return follow(pushes, keys);
}

}  // namespace

ExitPlan planExit(const Definitions& definitions, const Map& map, const Survey& survey, const ReachOptions& options) {
    const Terrain terrain = readTerrain(definitions, survey.level);
    Reach reach = searchReach(terrain, options);
    if (auto steps = reach.exit == Verdict::Yes ? fewestSteps(terrain, options, reach.wayOut) : std::nullopt) {
        PlanStep& last = steps->back();
        const ObjectDef& object = definitions.object(map.at(Plane::Objects, last.tile));
        if (last.tile == last.from && definitions.of(object.pickup).isSpear)
            last.kind = PlanStep::Kind::TakeSpear;
        else if (last.tile == last.from && last.kind == PlanStep::Kind::StepOnVictory &&
                 (object.kind == ObjectKind::Exit || !triggersAt(survey.level, last.tile).empty()))
            last.kind = PlanStep::Kind::StepOnExit;
        return {.verdict = Verdict::Yes, .steps = std::move(*steps)};
    }

    ExitPlan plan{
        .verdict = reach.exit == Verdict::No ? Verdict::No : Verdict::Undecided,
        .reason = reach.exit == Verdict::Yes && !terrain.teleports.empty()
                      ? "The exit is within reach, but no way was found to get all that it needs and then come back "
                        "through the teleporters."
                      : "The pushwalls can be pushed in too many orders to try, and none that was tried led out.",
        .region = {map.width(), map.height()}};
    for (const TilePos pos : map.tiles())
        plan.region[pos] = reach.tiles[pos].reached ? 1 : 0;
    if (plan.verdict != Verdict::No)
        return plan;
    const auto door = allowForEnemies(reach, terrain, survey, options);
    const auto code = definitions.engine.ownExecutable && terrain.start
                          ? findUnfamiliarCode(definitions, map, survey.level.skill)
                          : std::nullopt;
    if (reach.exit != Verdict::No) {
        plan.verdict = Verdict::Undecided;
        plan.obstacle = door;
        plan.reason = fmt::format("The way out needs an enemy to open the locked door at {},{}.", door->x, door->y);
    } else if (terrain.doubt && terrain.start) {
        plan.verdict = Verdict::Undecided;
        plan.obstacle = terrain.doubt;
        plan.reason = fmt::format("No way out was found, but there may be one that depends on {}.",
                                  describeDoubt(definitions, map, *terrain.doubt));
    } else if (code) {
        plan.verdict = Verdict::Undecided;
        plan.obstacle = code;
        plan.reason = fmt::format("No way out was found, but the mod's own program may have a use for {}.",
                                  describeUnfamiliarCode(definitions, map, *code));
    } else {
        const auto blocker = Blockers(definitions, map, terrain, reach.tiles).beforeExit();
        plan.reason = explainNoExit(terrain, blocker);
        if (blocker)
            plan.obstacle = blocker->tile;
    }
    return plan;
}

}  // namespace ww
