// Making the AdLib and speaker versions of a digitized sound.
#pragma once

#include "tools/assets/shelf.h"

namespace ww {

/// In Hz for each 1/140 s, and 0 where it is quiet. Noise, which has no pitch, gets one from how bright it is.
[[nodiscard]] std::vector<double> pitchesOfSample(ByteView samples);

/// The effects that the definitions give a sample to.
[[nodiscard]] std::vector<int> effectsPlaying(const Project& project, int sample);

/// Gives an effect the pitch of a sample on both devices. It keeps its priority, and gets a plain instrument.
[[nodiscard]] Result<> deriveEffect(Project& project, int sample, int effect);

}  // namespace ww
