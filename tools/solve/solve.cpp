#include "tools/solve/solve.h"

#include "tools/solve/errands.h"

#include <fmt/format.h>

namespace ww {
namespace {

LevelOptions provingOptions(const SolveOptions& options) {
    constexpr Weapon kGun = Weapon::MachineGun;
    return {.slot = options.slot,
            .skill = options.skill,
            .cheats = {.god = true},
            .inventory = {.ammo = kMaxAmmo, .inHand = kGun, .chosen = kGun, .best = kGun}};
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

bool hasKillToMake(const ExitPlan& plan) {
    return std::ranges::any_of(plan.steps, [](const PlanStep& step) {
        return step.kind == PlanStep::Kind::KillBoss || step.kind == PlanStep::Kind::KillKeyHolder;
    });
}

std::string_view travelName(int travel) {
    return travel == kShortTravel ? "two" : "three";
}

}  // namespace

Proof proveFinishable(const Definitions& definitions, const Map& map, const SolveOptions& options) {
    constexpr std::array kTravels{kShortTravel, kLongTravel};
    std::vector<ExitPlan> plans;
    for (const int travel : kTravels)
        plans.push_back(
            planExit(definitions, map, {.skill = options.skill, .travel = travel, .cancelled = options.cancelled}));
    // Verdicts sort from worst to best.
    if (const auto worst = std::ranges::min_element(plans, {}, &ExitPlan::verdict); worst->verdict != Verdict::Yes) {
        const std::string when =
            plans[0].verdict == plans[1].verdict
                ? ""
                : fmt::format("When pushwalls go {} tiles: ", travelName(kTravels[worst - plans.begin()]));
        return {.verdict = worst->verdict, .reason = when + worst->reason, .obstacle = worst->obstacle};
    }

    Proof proof{.verdict = Verdict::Yes};
    for (std::size_t index = 0; index < plans.size(); ++index) {
        PlanPlayer player(plans[index], options);
        auto run =
            player.play({definitions, map, provingOptions(options), kTravels[index], hasKillToMake(plans[index])});
        if (!run) {
            const TilePos tile = player.lastFailure();
            return {.verdict = Verdict::Undecided,
                    .reason = fmt::format(
                        "There is a route, but no attempt to play it got past {},{} with pushwalls going {} tiles. "
                        "Enemies may be in the way, or the closing run may be blocked.",
                        tile.x, tile.y, travelName(kTravels[index])),
                    .obstacle = tile};
        }
        (kTravels[index] == kShortTravel ? proof.shortPushes : proof.longPushes) = std::move(*run);
    }
    return proof;
}

}  // namespace ww
