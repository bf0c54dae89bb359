#pragma once

#include "engine/replay/timeline.h"

namespace ww {

/// What a run leaves on the map: where the player walked, was hurt and fired. Each list is in order of time.
struct RunLog {
    struct Step {
        Moment moment = 0;
        int slot = 0;
        Point position;
        bool walked = true;  ///< False where a life or level began.
    };
    struct Wound {
        Moment moment = 0;
        int slot = 0;
        Point position;
        int points = 0;
        bool fatal = false;
    };
    struct Noise {
        Moment moment = 0;
        Point position;
        AreaSet heardIn;
    };
    struct Find {
        Moment moment = 0;
        Pickup pickup = Pickup::None;
    };

    std::vector<Step> path;
    std::vector<Wound> wounds;
    std::vector<Noise> noises;
    std::vector<Find> finds;

    void addStart(Moment moment, const GameState& state);
    void addFrame(Moment moment, const GameState& after, const Events& events);
    void cutAfter(Moment moment);
};

/// The entries of one of a log's lists from `first` to `last`, both included.
template <typename Entry>
[[nodiscard]] std::span<const Entry> entriesBetween(const std::vector<Entry>& entries, Moment first, Moment last) {
    return {std::ranges::lower_bound(entries, first, {}, &Entry::moment),
            std::ranges::upper_bound(entries, last, {}, &Entry::moment)};
}

}  // namespace ww
