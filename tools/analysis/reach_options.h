#pragma once

#include "engine/sim/push_rules.h"

#include <functional>

namespace ww {

/// The answer of a bounded search. No is a proof; a search that gave up says Undecided.
enum class Verdict : std::uint8_t { No, Undecided, Yes };

struct ReachOptions {
    int travel = kShortTravel;
    /// Bounds the search, in steps rather than time so that the answer is the same on every machine.
    std::int64_t effort = 2'000'000;
    /// Polled during the search, which gives up once it returns true. May be empty.
    std::function<bool()> cancelled;
};

}  // namespace ww
