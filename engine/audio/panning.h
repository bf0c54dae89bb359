#pragma once

#include "engine/audio/filters.h"
#include "engine/sim/rays.h"

namespace ww {

/// How many steps the game turns each side of the Sound Blaster Pro's mixer down, from 0 to 8.
struct Attenuation {
    int left = 0;
    int right = 0;

    bool operator==(const Attenuation&) const = default;
};

/// Front and back sound alike, walls make no difference, and nothing is ever out of earshot.
[[nodiscard]] Attenuation attenuationAt(const Eye& listener, Point source);

/// The card ignores the lowest bit of each level, and falls by 4 dB for each of the rest.
[[nodiscard]] Stereo gainsOf(Attenuation attenuation);

}  // namespace ww
