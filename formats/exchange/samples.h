#pragma once

#include "formats/exchange/wav.h"

namespace ww {

/// A digitized sound of VSWAP, at its nominal rate.
[[nodiscard]] Wave waveOfSamples(ByteView samples);

/// A wave as VSWAP holds it: one channel of unsigned bytes. It is resampled unless its rate is the game's already.
[[nodiscard]] Result<Bytes> samplesOfWave(const Wave& wave);

}  // namespace ww
