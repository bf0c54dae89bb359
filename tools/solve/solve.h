#pragma once

#include "engine/replay/art_watch.h"
#include "engine/replay/recording.h"
#include "tools/analysis/reach_options.h"

namespace ww {

struct SolveOptions {
    int slot = 0;
    int skill = kHardestSkill;
    /// Polled while solving, which gives up once it returns true. May be empty.
    std::function<bool()> cancelled;
    std::optional<ArtWatch> artWatch;  ///< To have missing art among the faults of a run.
};

/// A run that ends the level.
struct WinningRun {
    Recording recording;
    std::vector<Point> route;  ///< Where the player went.
    Outcome outcome = Outcome::Playing;
    int tics = 0;
    std::vector<std::pair<int, Fault>> faults;  ///< What the original would have got wrong, by frame.

    /// Adds the faults of a frame, which is 0 for the set-up, and the place to which the player has walked, if he has.
    void note(int frame, const GameState& state, const Events& events, std::optional<ArtWatch>& artWatch, bool walked);
};

/// The player is invulnerable, has a machine gun, and plays under the original's rules.
/// In DOS a pushwall goes two tiles or three, by frame timing, so a proof is one run of each kind. For an engine
/// whose pushwalls always go two, the two runs are the same.
struct Proof {
    /// No: the search shows that one of the runs is impossible. Undecided: none was found, though one may exist.
    Verdict verdict = Verdict::No;
    WinningRun shortPushes;
    WinningRun longPushes;

    // Unless Yes:
    std::string reason;
    std::optional<TilePos> obstacle;
};

/// Plans a way to the exit, and plays it in the simulation. The same map and options always give the same proof.
[[nodiscard]] Proof proveFinishable(const Definitions& definitions, const Map& map, const SolveOptions& options);

}  // namespace ww
