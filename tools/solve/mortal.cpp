// A simulated expert who knows the whole map plays a second at a time. Each second that costs him anything is played
// again in other ways and the best is kept, and a dead end takes him back further each time that he meets it.
#include "tools/solve/mortal.h"

#include "engine/replay/other_views.h"
#include "engine/replay/playback.h"
#include "tools/playtest/simulated_player.h"
#include "tools/solve/orders.h"

#include <fmt/format.h>

#include <deque>

namespace ww {
namespace {

using playtest::Dice;
using playtest::Habits;

constexpr int kStretchFrames = 18;

/// A saved game, with the player's mind.
struct Save {
    GameState state;
    Events events;
    playtest::SimulatedPlayer player;
    OtherViews views;
    std::size_t frames = 0;
    int harmDone = 0;
    bool tookJingle = false;
    bool isOutOfStep = false;

    [[nodiscard]] bool hasWon() const {
        return !isOutOfStep && state.outcome != Outcome::Playing && state.outcome != Outcome::Died;
    }
    [[nodiscard]] bool hasFailed() const {
        constexpr int kPatienceTics = 25 * kTicsPerSecond;
        return isOutOfStep || state.outcome == Outcome::Died || (!hasWon() && player.isStuck(kPatienceTics));
    }
};

int enemyHealthIn(const GameState& state) {
    int sum = 0;
    for (const ActorSlot slot : state.actors)
        sum += std::max(0, state.actorPool[slot].hitPoints);
    return sum;
}

class MortalSearch {
public:
    MortalSearch(const playtest::Lore& lore, const ExitPlan& plan, const SolveOptions& options)
        : m_lore(lore), m_plan(plan), m_options(options) {}

    /// One try at the whole level, with at most `effort` frames of play. `frames` is then the run.
    std::optional<Save> attempt(const GameState& start, const Habits& habits, const OtherViews& views, int effort) {
        constexpr int kFewestTries = 6;
        constexpr int kMostTries = 30;
        constexpr int kMostSetbacks = 14;
        m_habits = habits;
        m_framesLeft = effort;
        frames.clear();
        std::deque<Save> saves{{start, {}, {m_lore, habits, nextDice()}, views}};
        std::size_t furthest = 0;
        int setbacks = 0;
        while (m_framesLeft > 0 && setbacks < kMostSetbacks && !(m_options.cancelled && m_options.cancelled())) {
            Save next = bestStretch(saves.back(), std::min(kMostTries, kFewestTries + 4 * setbacks));
            if (next.hasWon())
                return next;
            if (!next.hasFailed()) {
                // Past the trouble by some way, he can be quick again.
                if (next.frames > furthest + 10 * kStretchFrames)
                    setbacks = 0;
                keep(saves, std::move(next));
                continue;
            }
            lastTrouble = next.state.player.tile;
            wasKilled = next.state.outcome == Outcome::Died;
            furthest = std::max(furthest, next.frames);
            const int stretches = (wasKilled || next.isOutOfStep ? 2 : 30) << std::min(setbacks++ / 2, 8);
            const std::size_t back = std::min<std::size_t>(next.frames, stretches * kStretchFrames);
            while (saves.size() > 1 && saves.back().frames > next.frames - back)
                saves.pop_back();
            saves.back().player.vary(habits, nextDice());
        }
        return std::nullopt;
    }

    std::vector<RecordedFrame> frames;
    TilePos lastTrouble;
    bool wasKilled = false;

private:
    Dice nextDice() { return {0, m_diceMade++}; }

    /// Drops every other old save when they would take too much memory.
    static void keep(std::deque<Save>& saves, Save save) {
        constexpr std::size_t kMostTilesKept = 2'000'000;
        const std::size_t most =
            std::max<std::size_t>(8, kMostTilesKept / save.state.walls.cells().size() / (1 + save.views.count() / 2));
        if (saves.size() >= most) {
            for (std::size_t index = 1; index < saves.size() * 2 / 3; ++index)
                saves.erase(saves.begin() + static_cast<std::ptrdiff_t>(index));
        }
        saves.push_back(std::move(save));
    }

    void playStretch(Save& save, std::vector<RecordedFrame>& played) {
        const Definitions& definitions = m_lore.definitions();
        for (int frame = 0; frame < kStretchFrames && !save.hasWon() && !save.hasFailed(); ++frame) {
            const auto orders = solve::ordersFor(definitions, save.state, m_plan);
            const playtest::Quest wait{m_plan.steps.empty() ? playtest::Quest::Kind::None
                                                            : playtest::Quest::Kind::Wait};
            const Input input = save.player.play(save.state, save.events, orders.value_or(wait));
            const int healthBefore = enemyHealthIn(save.state);
            save.events = {};
            step(definitions, save.state, input, kDemoFrameTics, save.events);
            save.harmDone += std::max(0, healthBefore - enemyHealthIn(save.state));
            save.tookJingle = save.tookJingle || save.state.face.grinTics > 0;
            played.push_back({input});
            ++save.frames;
            --m_framesLeft;
        }
    }

    /// In points of harm to the enemy. Health and ammunition count for more the less he has.
    [[nodiscard]] int worthOf(const Save& save) const {
        constexpr int kDecisive = 1'000'000'000;
        constexpr int kWorthOfAJingle = -5000;
        if (save.hasFailed())
            return -kDecisive + static_cast<int>(save.frames);
        const int health = save.state.inventory.health;
        const int firepower = std::min(m_lore.firepowerOf(save.state.inventory), 4000);
        return (save.hasWon() ? kDecisive : 0) + 6 * health + 8 * std::min(health, 50) + firepower * 2 / 3 +
               std::min(firepower, 300) / 2 + save.harmDone +
               (save.tookJingle && m_habits.avoidsJingles ? kWorthOfAJingle : 0);
    }

    [[nodiscard]] Habits variedHabits(Dice& dice) const {
        Habits habits = m_habits;
        habits.firingRange = std::array{2, 3, 5, 7, 9, 12}[dice.below(6)];
        habits.keepsAway = dice.below(6);
        habits.reactionTics = dice.below(3) * kDemoFrameTics;
        habits.patienceTics = dice.below(4) == 0 ? 60 : 0;
        habits.takesCover = dice.below(3) != 0;
        habits.standsBackFromDoors = dice.below(2) == 0;
        habits.pace = dice.between(60, 70);
        return habits;
    }

    /// Plays two stretches in several ways, and keeps the first stretch of the best.
    Save bestStretch(Save from, int tries) {
        const OtherViews views = std::exchange(from.views, {});
        std::optional<Save> best;
        std::vector<RecordedFrame> bestFrames;
        int bestWorth = 0;
        for (int attempt = 0; attempt < tries; ++attempt) {
            Save halfway = from;
            if (attempt > 0) {
                Dice dice = nextDice();
                const Habits habits = variedHabits(dice);
                halfway.player.vary(habits, dice);
            }
            std::vector<RecordedFrame> played;
            std::vector<RecordedFrame> foreseen;
            playStretch(halfway, played);
            Save end = halfway;
            playStretch(end, foreseen);
            if (best && worthOf(end) <= bestWorth)
                continue;
            halfway.views = views;
            end.isOutOfStep = !end.hasFailed() && !halfway.views.follow(m_lore.definitions(), played, halfway.state);
            const int worth = worthOf(end);
            if (best && worth <= bestWorth)
                continue;
            const bool wasQuiet = end.harmDone == from.harmDone && worth >= worthOf(from);
            const bool isGoodEnough = wasQuiet || end.hasWon();
            bestWorth = worth;
            best = std::move(end.hasFailed() ? end : halfway);
            bestFrames = std::move(played);
            if (attempt == 0 && isGoodEnough)
                break;
        }
        frames.resize(from.frames);
        frames.insert(frames.end(), bestFrames.begin(), bestFrames.end());
        return std::move(*best);
    }

    const playtest::Lore& m_lore;
    const ExitPlan& m_plan;
    const SolveOptions& m_options;
    Habits m_habits;
    int m_framesLeft = 0;
    std::uint32_t m_diceMade = 0;
};

/// The first attempts make the better demos, and the later ones stop at nothing.
Habits habitsForAttempt(int attempt, bool mindsJingles) {
    Habits habits = playtest::habitsOf(PlayerKind::Expert, PlayStyle::Rush);
    habits.knowsEverything = true;
    habits.reactionTics = 0;
    habits.patienceTics = 0;
    habits.standsBackFromDoors = false;
    habits.avoidsJingles = mindsJingles && attempt < 2;
    habits.hunchTiles = attempt % 2 == 1 ? 12 : 0;
    habits.carePercent = attempt == 0 ? 70 : 100 * (1 + attempt / 2);
    return habits;
}

std::string warningFor(bool tookJingle, bool needsWidestView) {
    std::string warning =
        needsWidestView ? "As a demo, the run is sure to stay in step only with the largest view." : "";
    if (tookJingle)
        warning +=
            fmt::format("{}The run picks up a weapon with a jingle, which puts a demo out of step on some sound cards.",
                        needsWidestView ? " " : "");
    return warning;
}

WinningRun watchRun(const Definitions& definitions, const Map& map, Recording recording,
                    std::optional<ArtWatch> artWatch) {
    WinningRun run{std::move(recording)};
    int frame = 0;
    playRecording(definitions, map, run.recording, [&](const GameState& state, const Events& events) {
        run.note(frame++, state, events, artWatch, state.finale == Finale::None);
    });
    return run;
}

}  // namespace

LevelOptions mortalStart(const Definitions& definitions, int slot, int skill) {
    LevelOptions level{.slot = slot, .skill = skill, .quirks = definitions.engine.imposedOn({})};
    // A demo differs from a new game only on secret levels, but must say so beyond the first episode.
    if (!demoOf({level}) && skill == kHardestSkill && level.quirks == Quirks{})
        return demoOptions(slot);
    return level;
}

MortalProof proveSurvivable(const Definitions& definitions, const Map& map, const SolveOptions& options) {
    constexpr int kAttempts = 6;
    constexpr int kFramesAnAttempt = 250'000;
    // In frames of four tics, a pushwall always goes two tiles.
    const ExitPlan plan = planExit(definitions, map, surveyMap(definitions, map, options.skill, options.slot),
                                   {.travel = kShortTravel, .cancelled = options.cancelled});
    if (plan.verdict == Verdict::No)
        return {.verdict = Verdict::No, .reason = plan.reason, .obstacle = plan.obstacle};

    const LevelOptions level = mortalStart(definitions, options.slot, options.skill);
    constexpr int kOriginalMapSide = 64;
    const bool mayBeDemo = demoOf({level}) && std::max(map.width(), map.height()) <= kOriginalMapSide;
    // Spear of Destiny has no jingle that holds the face.
    const bool mindsJingles = mayBeDemo && definitions.edition() != Edition::Spear;
    const playtest::Lore lore(definitions, options.skill);
    Events unheard;
    const GameState start = startLevel(definitions, map, level, unheard);
    MortalSearch search(lore, plan, options);
    for (int attempt = 0; attempt < (plan.verdict == Verdict::Yes ? kAttempts : 1); ++attempt) {
        const bool mindsViews = mayBeDemo && attempt < kAttempts - 2;
        if (const auto won = search.attempt(start, habitsForAttempt(attempt, mindsJingles),
                                            mindsViews ? OtherViews(start) : OtherViews(), kFramesAnAttempt)) {
            return {.verdict = Verdict::Yes,
                    .run = watchRun(definitions, map, {level, std::move(search.frames)}, options.artWatch),
                    .left = won->state.inventory,
                    .demoWarning = warningFor(won->tookJingle, mayBeDemo && !mindsViews)};
        }
    }
    if (plan.verdict != Verdict::Yes)
        return {.reason = plan.reason, .obstacle = plan.obstacle};
    return {
        .reason = fmt::format("The exit is within reach, but no attempt got there alive. The last {} at {},{}.",
                              search.wasKilled ? "died" : "was held up", search.lastTrouble.x, search.lastTrouble.y),
        .obstacle = search.lastTrouble};
}

int suggestedParSeconds(int tics) {
    // The pars of id's first episode are a median of about twice their proofs.
    constexpr int kRoundedTo = 15;
    const int seconds = 2 * tics / kTicsPerSecond;
    return std::max(1, (seconds + kRoundedTo / 2) / kRoundedTo) * kRoundedTo;
}

}  // namespace ww
