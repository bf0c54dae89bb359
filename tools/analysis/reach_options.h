#pragma once

#include "engine/rules/edition.h"

#include <functional>

namespace ww {

/// The answer of a bounded search. No is a proof; a search that gave up says Undecided.
enum class Verdict : std::uint8_t { No, Undecided, Yes };

/// How far a pushwall goes when nothing stops it. In DOS it is either, by frame timing.
constexpr int kShortTravel = 2;
constexpr int kLongTravel = 3;

struct ReachOptions {
    int skill = kHardestSkill;
    int travel = kShortTravel;
    int keys = 0;  ///< Held from the start.
    /// Bounds the search, in steps rather than time so that the answer is the same on every machine.
    std::int64_t effort = 2'000'000;
    /// Polled during the search, which gives up once it returns true. May be empty.
    std::function<bool()> cancelled;
};

}  // namespace ww
