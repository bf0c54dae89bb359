#pragma once

#include "tools/solve/solve.h"

namespace ww {

struct MortalProof {
    /// No only if the exit is out of reach. That no run was found proves nothing, and is Undecided.
    Verdict verdict = Verdict::Undecided;
    WinningRun run;
    Inventory left;  ///< At the exit.
    /// Why the DOS game might play it differently as a demo. Empty if it would not, from its first view size upward.
    std::string demoWarning;

    // Unless Yes:
    std::string reason;
    std::optional<TilePos> obstacle;
};

/// How a mortal proof starts a level: with a new game's equipment, and as a demo wherever it could be one.
[[nodiscard]] LevelOptions mortalStart(const Definitions& definitions, int slot, int skill);

/// Searches, with rewinds, for a run that wins with no cheat. The same map and options always give the same proof.
[[nodiscard]] MortalProof proveSurvivable(const Definitions& definitions, const Map& map, const SolveOptions& options);

/// A par time for someone who knows the level, from the time of a mortal proof.
[[nodiscard]] int suggestedParSeconds(int tics);

}  // namespace ww
