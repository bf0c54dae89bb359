#include "engine/sim/progress.h"

#include "engine/sim/items.h"

namespace ww {
namespace {

int percentOf(int count, int total) {
    return total == 0 ? 0 : 100 * count / total;
}

Inventory withBonus(const Definitions& definitions, const GameState& state) {
    GameState scored{.inventory = state.inventory};
    Events unheard;
    sim::World world{definitions, scored, unheard};
    sim::addScore(world, tallyOf(definitions, state).bonus);
    return scored.inventory;
}

}  // namespace

Tally tallyOf(const Definitions& definitions, const GameState& state) {
    constexpr int kLongestSeconds = 99 * 60;
    constexpr int kFixedBonus = 15000;
    constexpr int kBonusPerSecond = 500;
    constexpr int kPerfectBonus = 10000;
    Tally tally{.seconds = std::min(state.tics / kTicsPerSecond, kLongestSeconds),
                .parSeconds = definitions.level(state.slot).parSeconds,
                .percent = {percentOf(state.counts.kills, state.totals.kills),
                            percentOf(state.counts.secrets, state.totals.secrets),
                            percentOf(state.counts.treasures, state.totals.treasures)},
                .fixedBonus = definitions.hasFixedBonus(state.slot)};
    tally.secondsUnderPar = std::max(0, tally.parSeconds - tally.seconds);
    const auto perfect =
        std::ranges::count(std::array{tally.percent.kills, tally.percent.secrets, tally.percent.treasures}, 100);
    tally.bonus = tally.fixedBonus
                      ? kFixedBonus
                      : kBonusPerSecond * tally.secondsUnderPar + kPerfectBonus * static_cast<int>(perfect);
    return tally;
}

LevelOptions optionsCarriedFrom(const GameState& state) {
    return {.slot = state.slot,
            .skill = state.skill,
            .quirks = state.quirks,
            .cheats = state.cheats,
            .inventory = state.inventory,
            .randomIndex = state.randomIndex};
}

std::optional<LevelOptions> levelAfter(const Definitions& definitions, const GameState& state,
                                       const LevelOptions& began) {
    LevelOptions next = optionsCarriedFrom(state);
    switch (state.outcome) {
    case Outcome::Playing:
    case Outcome::Victory: return std::nullopt;
    case Outcome::Spear:
        next.slot = kSpearFinalSlot;
        next.start = {state.player.position, state.player.angle};
        next.keepsMapStartArea = true;
        return next;
    case Outcome::Died:
        if (state.inventory.lives == 0)
            return std::nullopt;
        next.inventory = {.score = began.inventory.score,
                          .nextLifeScore = state.inventory.nextLifeScore,
                          .lives = state.inventory.lives - 1};
        if (!began.keepsMapStartArea)
            next.start = began.start;
        break;
    case Outcome::Elevator:
    case Outcome::SecretElevator:
        next.slot = state.nextSlot.value_or(definitions.nextSlot(state.slot, state.outcome == Outcome::SecretElevator));
        if (next.slot == kEndOfGame)
            return std::nullopt;
        next.inventory = withBonus(definitions, state);
        break;
    }
    next.inventory.keys = 0;
    return next;
}

bool turnTowardKiller(GameState& state, int tics) {
    constexpr int kDegreesPerTic = 2;
    Player& player = state.player;
    if (!player.killerPosition)
        return false;
    const int wanted = bearing(player.position, *player.killerPosition);
    const int turn = wrapDegrees(wanted - player.angle + 180) - 180;
    player.angle = wrapDegrees(player.angle + std::clamp(turn, -kDegreesPerTic * tics, kDegreesPerTic * tics));
    return player.angle != wanted;
}

}  // namespace ww
