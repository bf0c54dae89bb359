// The figures that a report is read by, for the editor and the command line alike.
#pragma once

#include "tools/playtest/playtest.h"

namespace ww {

struct PlaytestSummary {
    int runs = 0;
    int won = 0;
    int died = 0;
    int stuck = 0;
    int ranDry = 0;
    /// Of the runs that were won, or of all if none was.
    int medianSeconds = 0;
    int meanDamage = 0;
    Counts meanPercent;  ///< Of the level's kills, secrets and treasures.
    Vitals meanAtStart;

    [[nodiscard]] int percentOf(int count) const { return runs == 0 ? 0 : (200 * count + runs) / (2 * runs); }
};

[[nodiscard]] PlaytestSummary summarize(const PlaytestReport& report);

/// Whether two rates of winning differ by more than chance would give one time in twenty.
[[nodiscard]] bool winRatesDiffer(const PlaytestSummary& one, const PlaytestSummary& other);

/// The quartiles of a figure over the runs that were still going.
struct Spread {
    int low = 0;
    int median = 0;
    int high = 0;
};

/// One for each second, until fewer than a tenth of the runs are left.
[[nodiscard]] std::vector<Spread> spreadOverTime(const PlaytestReport& report, std::int16_t Vitals::* figure);

/// Those that were taken in no run. The ones that players saw and left come first.
[[nodiscard]] std::vector<PickupUse> untakenPickups(const PlaytestReport& report);

/// Such as "2:05".
[[nodiscard]] std::string minutesAndSeconds(int seconds);

}  // namespace ww
