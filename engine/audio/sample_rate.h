#pragma once

namespace ww {

/// Output rates, in frames a second.
constexpr int kDefaultSampleRate = 48000;
constexpr int kLowestSampleRate = 11025;
constexpr int kHighestSampleRate = 192000;

}  // namespace ww
