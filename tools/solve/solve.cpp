#include "tools/solve/solve.h"

#include "tools/solve/errands.h"

#include <fmt/format.h>

namespace ww {
namespace {

LevelOptions provingOptions(const Cast& cast, const GameState& level) {
    constexpr Weapon kGun = Weapon::MachineGun;
    return {.slot = level.slot,
            .skill = level.skill,
            .quirks = level.quirks,
            .cheats = {.god = true},
            .inventory = {.ammo = cast.fullLoad(), .inHand = kGun, .chosen = kGun, .weapons = weaponsUpTo(kGun)}};
}

/// Carries out a plan. Enemies can spoil a step, by dying in a pushwall's way for one, so a step that fails is tried
/// again with other timing, and so are the steps before it.
class PlanPlayer {
public:
    PlanPlayer(const ExitPlan& plan, const SolveOptions& options) : m_plan(plan), m_options(options) {}

    std::optional<WinningRun> play(const solve::Pilot& start) {
        constexpr int kFreshStarts = 12;
        for (int round = 0; round < kFreshStarts && !isCancelled(); ++round) {
            solve::Pilot pilot = start;
            for (const PlanStep& step : m_plan.steps) {
                if (!tryStep(pilot, step) || pilot.hasWon())
                    break;
            }
            if (pilot.hasWon())
                return pilot.run();
        }
        return std::nullopt;
    }

    [[nodiscard]] TilePos lastFailure() const { return m_lastFailure; }

private:
    bool tryStep(solve::Pilot& pilot, const PlanStep& step) {
        constexpr int kTries = 6;
        for (int attempt = 0; attempt < kTries && !isCancelled(); ++attempt) {
            solve::Pilot trial = pilot;
            // A wall that stops short may still let him through, so that is accepted if nothing better can be had.
            if (solve::runErrand(trial, step, {.variation = m_failures, .exactPushes = attempt + 1 < kTries})) {
                pilot = std::move(trial);
                return true;
            }
            ++m_failures;
            m_lastFailure = step.tile;
        }
        return false;
    }

    [[nodiscard]] bool isCancelled() const { return m_options.cancelled && m_options.cancelled(); }

    const ExitPlan& m_plan;
    const SolveOptions& m_options;
    unsigned m_failures = 0;
    TilePos m_lastFailure;
};

bool has(const ExitPlan& plan, PlanStep::Kind kind) {
    return std::ranges::find(plan.steps, kind, &PlanStep::kind) != plan.steps.end();
}

bool hasKillToMake(const ExitPlan& plan) {
    return has(plan, PlanStep::Kind::KillBoss) || has(plan, PlanStep::Kind::KillKeyHolder);
}

std::string_view travelName(int travel) {
    return travel == kShortTravel ? "two" : "three";
}

}  // namespace

void WinningRun::note(int frame, const GameState& state, const Events& events, std::optional<ArtWatch>& artWatch,
                      bool walked) {
    for (const auto& found : {events.faults, artWatch && frame > 0 ? artWatch->inspect(state) : std::vector<Fault>()}) {
        for (const Fault& fault : found)
            faults.emplace_back(frame, fault);
    }
    if (walked && (route.empty() || route.back() != state.player.position))
        route.push_back(state.player.position);
    outcome = state.outcome;
    tics = state.tics;
}

Proof proveFinishable(const Definitions& definitions, const Map& map, const SolveOptions& options) {
    const std::vector<int> travels =
        definitions.engine.longTravel ? std::vector{kShortTravel, kLongTravel} : std::vector{kShortTravel};
    const Survey survey = surveyMap(definitions, map, options.skill, options.slot);
    std::vector<ExitPlan> plans;
    plans.reserve(travels.size());
    for (const int travel : travels)
        plans.push_back(planExit(definitions, map, survey, {.travel = travel, .cancelled = options.cancelled}));
    // Verdicts sort from worst to best.
    if (const auto worst = std::ranges::min_element(plans, {}, &ExitPlan::verdict); worst->verdict != Verdict::Yes) {
        const std::string when =
            plans.front().verdict == plans.back().verdict
                ? ""
                : fmt::format("When pushwalls go {} tiles: ", travelName(travels[worst - plans.begin()]));
        return {.verdict = worst->verdict, .reason = when + worst->reason, .obstacle = worst->obstacle};
    }

    Proof proof{.verdict = Verdict::Yes};
    for (std::size_t index = 0; index < plans.size(); ++index) {
        // With nothing to push, how far a wall would go makes no difference.
        if (index > 0 && plans[index].steps == plans.front().steps && !has(plans[index], PlanStep::Kind::Push))
            break;
        PlanPlayer player(plans[index], options);
        auto run = player.play({definitions, map, provingOptions(definitions.cast, survey.level), travels[index],
                                hasKillToMake(plans[index]), options.artWatch});
        if (!run) {
            const TilePos tile = player.lastFailure();
            return {.verdict = Verdict::Undecided,
                    .reason = fmt::format(
                        "There is a route, but no attempt to play it got past {},{} with pushwalls going {} tiles. "
                        "Enemies may be in the way, or the closing run may be blocked.",
                        tile.x, tile.y, travelName(travels[index])),
                    .obstacle = tile};
        }
        (travels[index] == kShortTravel ? proof.shortPushes : proof.longPushes) = std::move(*run);
    }
    if (proof.longPushes.recording.frames.empty())
        proof.longPushes = proof.shortPushes;
    return proof;
}

}  // namespace ww
