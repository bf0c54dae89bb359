#include "tools/playtest/summary.h"

#include <fmt/format.h>

#include <cmath>

namespace ww {

PlaytestSummary summarize(const PlaytestReport& report) {
    const auto sumOf = [&](auto figure) {
        std::int64_t sum = 0;
        for (const PlaytestRun& run : report.runs)
            sum += figure(run);
        return sum;
    };
    const int runs = static_cast<int>(report.runs.size());
    if (runs == 0)
        return {};
    const auto countOf = [&](Ending ending) {
        return static_cast<int>(std::ranges::count(report.runs, ending, &PlaytestRun::ending));
    };
    const auto meanPercent = [&](int Counts::* figure) {
        const std::int64_t possible = std::int64_t{runs} * (report.totals.*figure);
        const std::int64_t got = sumOf([&](const PlaytestRun& run) { return run.counts.*figure; });
        return possible == 0 ? 0 : static_cast<int>(100 * got / possible);
    };
    const auto meanAtStart = [&](std::int16_t Vitals::* figure) {
        return static_cast<std::int16_t>(
            sumOf([&](const PlaytestRun& run) { return run.vitals.empty() ? 0 : run.vitals.front().*figure; }) / runs);
    };
    PlaytestSummary summary{
        .runs = runs,
        .won = countOf(Ending::Won),
        .died = countOf(Ending::Died),
        .stuck = countOf(Ending::Stuck),
        .ranDry = static_cast<int>(std::ranges::count(report.runs, true, &PlaytestRun::ranDry)),
        .meanDamage = static_cast<int>(sumOf([](const PlaytestRun& run) { return run.damage; }) / runs),
        .meanPercent = {meanPercent(&Counts::kills), meanPercent(&Counts::secrets), meanPercent(&Counts::treasures)},
        .meanAtStart = {meanAtStart(&Vitals::health), meanAtStart(&Vitals::rounds)}};

    std::vector<int> times;
    for (const PlaytestRun& run : report.runs) {
        if (run.ending == Ending::Won || summary.won == 0)
            times.push_back(run.tics);
    }
    std::ranges::sort(times);
    summary.medianSeconds = (times[(times.size() - 1) / 2] + times[times.size() / 2]) / (2 * kTicsPerSecond);
    return summary;
}

bool winRatesDiffer(const PlaytestSummary& one, const PlaytestSummary& other) {
    constexpr double kDeviations = 1.96;
    if (one.runs == 0 || other.runs == 0)
        return false;
    const double pooled = static_cast<double>(one.won + other.won) / (one.runs + other.runs);
    const double deviation = std::sqrt(pooled * (1 - pooled) * (1.0 / one.runs + 1.0 / other.runs));
    const double gap = static_cast<double>(one.won) / one.runs - static_cast<double>(other.won) / other.runs;
    return std::abs(gap) > kDeviations * deviation;
}

std::vector<Spread> spreadOverTime(const PlaytestReport& report, std::int16_t Vitals::* figure) {
    std::vector<Spread> spreads;
    for (std::size_t second = 0;; ++second) {
        std::vector<int> values;
        for (const PlaytestRun& run : report.runs) {
            if (second < run.vitals.size())
                values.push_back(run.vitals[second].*figure);
        }
        if (values.empty() || 10 * values.size() < report.runs.size())
            return spreads;
        std::ranges::sort(values);
        spreads.push_back({values[values.size() / 4], values[values.size() / 2], values[3 * values.size() / 4]});
    }
}

std::vector<PickupUse> untakenPickups(const PlaytestReport& report) {
    std::vector<PickupUse> untaken = report.pickups;
    std::erase_if(untaken, [](const PickupUse& pickup) { return pickup.taken > 0; });
    std::ranges::stable_sort(untaken, std::greater(), &PickupUse::seen);
    return untaken;
}

std::string minutesAndSeconds(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace ww
