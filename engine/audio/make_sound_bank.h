#pragma once

#include <memory>

namespace ww {

class Definitions;
struct GameSet;
struct SoundBank;

/// Decodes a set's effects, samples and music. What is absent or damaged is silent, unless `fallback` (the starter
/// set's bank) has it. An effect that the set has in any form never takes the fallback's sample.
[[nodiscard]] std::shared_ptr<const SoundBank> makeSoundBank(const GameSet& set, const Definitions& definitions,
                                                             const SoundBank* fallback = nullptr);

}  // namespace ww
