#include "tools/assets/sample_edits.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace ww {
namespace {

constexpr int kSilentSample = 128;

int peakOf(ByteView samples) {
    int peak = 0;
    for (const int sample : samples)
        peak = std::max(peak, std::abs(sample - kSilentSample));
    return peak;
}

/// `gainAt` is given the share of the range that lies before a sample.
Bytes amplified(ByteView samples, SampleRange range, const std::function<double(double)>& gainAt) {
    Bytes changed(samples.begin(), samples.end());
    for (std::size_t at = range.first; at < range.end; ++at) {
        const double share =
            static_cast<double>(at - range.first) / static_cast<double>(std::max<std::size_t>(range.size() - 1, 1));
        const long level = std::lround((samples[at] - kSilentSample) * gainAt(share));
        changed[at] = static_cast<std::uint8_t>(std::clamp(level + kSilentSample, 0L, 255L));
    }
    return changed;
}

}  // namespace

Bytes keptPart(ByteView samples, SampleRange range) {
    const ByteView part = samples.subspan(range.first, range.size());
    return {part.begin(), part.end()};
}

Bytes withoutPart(ByteView samples, SampleRange range) {
    Bytes rest = keptPart(samples, {0, range.first});
    std::ranges::copy(samples.subspan(range.end), std::back_inserter(rest));
    return rest;
}

Bytes fadedIn(ByteView samples, SampleRange range) {
    return amplified(samples, range, [](double share) { return share; });
}

Bytes fadedOut(ByteView samples, SampleRange range) {
    return amplified(samples, range, [](double share) { return 1 - share; });
}

Bytes normalised(ByteView samples, SampleRange range) {
    const int peak = peakOf(samples.subspan(range.first, range.size()));
    const double gain = peak == 0 ? 1 : std::max(1.0, 127.0 / peak);
    return amplified(samples, range, [gain](double) { return gain; });
}

SampleRange audiblePart(ByteView samples) {
    // About 30 dB under the peak.
    const int floor = std::max(1, peakOf(samples) / 32);
    const auto isAudible = [floor](int sample) { return std::abs(sample - kSilentSample) > floor; };
    const auto first = std::ranges::find_if(samples, isAudible);
    if (first == samples.end())
        return {0, samples.size()};
    const auto end = std::find_if(samples.rbegin(), samples.rend(), isAudible).base();
    return {static_cast<std::size_t>(first - samples.begin()), static_cast<std::size_t>(end - samples.begin())};
}

}  // namespace ww
