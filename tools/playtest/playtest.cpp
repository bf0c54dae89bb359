#include "tools/playtest/playtest.h"

#include "formats/base/all_cores.h"
#include "tools/playtest/run_log.h"

#include <fmt/format.h>

#include <mutex>

namespace ww {
namespace {

PlaytestReport emptyReport(const GameState& level, int runs) {
    const Grid<std::int64_t> zeros(level.walls.width(), level.walls.height());
    PlaytestReport report{level.slot, level.totals, std::vector<PlaytestRun>(runs), zeros, zeros, zeros, zeros};
    for (const Item& item : level.items) {
        if (item.pickup != Pickup::None)
            report.pickups.push_back({item.tile, item.code});
    }
    return report;
}

/// Only adds whole numbers, so the order in which the runs end makes no difference.
void addToReport(const playtest::RunLog& log, PlaytestReport& report, std::map<TilePos, Culprit>& culprits) {
    for (const playtest::RunLog::Frame& frame : log.frames) {
        if (!report.tics.contains(frame.tile))
            continue;
        report.tics[frame.tile] += kDemoFrameTics;
        report.damage[frame.tile] += frame.damage;
        report.dryTics[frame.tile] += frame.isDry ? kDemoFrameTics : 0;
    }
    if (log.run.ending == Ending::Died && report.deaths.contains(log.run.lastTile))
        ++report.deaths[log.run.lastTile];
    for (const auto& [origin, culprit] : log.culprits) {
        Culprit& sum = culprits.try_emplace(origin, Culprit{origin, culprit.kind}).first->second;
        sum = {origin, std::min(sum.kind, culprit.kind), sum.kills + culprit.kills, sum.damage + culprit.damage};
    }
    for (std::size_t index = 0; index < report.pickups.size(); ++index) {
        PickupUse& pickup = report.pickups[index];
        const bool isTaken = log.taken.contains(pickup.tile);
        pickup.taken += isTaken ? 1 : 0;
        pickup.seen += isTaken || log.seen[index] ? 1 : 0;
    }
}

/// The slot that follows a level, if the episode goes on.
std::optional<int> slotAfter(const Definitions& definitions, const Map& map, int slot) {
    bool hasOrdinaryExit = false;
    bool hasEnding = false;
    for (const TilePos tile : map.tiles()) {
        const ObjectDef& object = definitions.object(map.at(Plane::Objects, tile));
        if (definitions.of(object.pickup).isSpear)
            return kSpearFinalSlot;
        hasOrdinaryExit = hasOrdinaryExit || object.kind == ObjectKind::Exit;
        hasEnding = hasEnding || object.kind == ObjectKind::Victory ||
                    (object.kind == ObjectKind::Enemy && definitions.cast.deathEndsEpisode(object.actor));
    }
    const int next = definitions.nextSlot(slot, false);
    const bool runsOffTheEnd = !definitions.level(slot).next && definitions.isSecretLevel(next);
    return (hasEnding && !hasOrdinaryExit) || runsOffTheEnd ? std::nullopt : std::optional(next);
}

}  // namespace

Result<> requireStart(const Definitions& definitions, const Map& map, int slot) {
    const auto isStart = [&](Code code) { return definitions.object(code).kind == ObjectKind::Start; };
    if (std::ranges::none_of(map.plane(Plane::Objects).cells(), isStart))
        return fail(fmt::format("{} has no player start, so it cannot be played", definitions.slotName(slot)));
    return {};
}

PlaytestReport playtestLevel(const Definitions& definitions, const Map& map, const PlaytestOptions& options,
                             const PlaytestReport* previous) {
    const playtest::Lore lore(definitions, options.skill);
    const playtest::Habits habits = playtest::habitsOf(options.player, options.style);
    const LevelOptions fresh{.slot = options.slot, .skill = options.skill, .quirks = options.quirks};
    Events unheard;
    PlaytestReport report = emptyReport(startLevel(definitions, map, fresh, unheard), options.runs);
    const std::vector<PickupUse> pickups = report.pickups;
    std::map<TilePos, Culprit> culprits;
    std::mutex reporting;
    forEachOnAllCores(report.runs.size(), [&](std::size_t index) {
        if (options.cancelled && options.cancelled())
            return;
        playtest::Dice dice(static_cast<std::uint32_t>(options.seed), static_cast<std::uint32_t>(index));
        LevelOptions level = fresh;
        if (const auto next =
                previous != nullptr && index < previous->runs.size() ? previous->runs[index].next : std::nullopt)
            level = next->slot == fresh.slot ? *next
                                             : LevelOptions{fresh.slot, fresh.skill, fresh.quirks, {}, next->inventory};
        level.randomIndex = static_cast<std::uint8_t>(dice.below(256));
        playtest::RunLog log = playtest::playRun(lore, map, level, {lore, habits, dice}, pickups, options.cancelled);
        if (!options.keepsRecordings)
            log.run.recording = {level};

        const std::scoped_lock lock(reporting);
        addToReport(log, report, culprits);
        report.runs[index] = std::move(log.run);
        if (options.onRun)
            options.onRun();
    });
    for (const auto& [origin, culprit] : culprits)
        report.culprits.push_back(culprit);
    std::ranges::stable_sort(report.culprits, std::greater(),
                             [](const Culprit& culprit) { return std::pair{culprit.kills, culprit.damage}; });
    return report;
}

std::vector<int> episodeFrom(const Definitions& definitions, const MapFinder& findMap, int first) {
    const auto canBePlayed = [&](int slot) {
        return findMap(slot) != nullptr && requireStart(definitions, *findMap(slot), slot);
    };
    std::vector<int> order;
    for (std::optional slot = first; slot && canBePlayed(*slot) && std::ranges::count(order, *slot) == 0;
         slot = slotAfter(definitions, *findMap(*slot), *slot))
        order.push_back(*slot);
    return order;
}

std::vector<int> episodeAround(const Definitions& definitions, const MapFinder& findMap, int slot) {
    std::vector<int> longest = episodeFrom(definitions, findMap, slot);
    for (int first = 0; first < slot; ++first) {
        std::vector<int> order = episodeFrom(definitions, findMap, first);
        if (order.size() > longest.size() && std::ranges::count(order, slot) > 0)
            longest = std::move(order);
    }
    return longest;
}

}  // namespace ww
