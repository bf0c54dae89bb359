// Edits of a digitized sound: unsigned bytes, of which 128 is silence.
#pragma once

#include "formats/base/bytes.h"

namespace ww {

/// From `first` up to `end`, which lie within the sound.
struct SampleRange {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
    bool operator==(const SampleRange&) const = default;
};

[[nodiscard]] Bytes keptPart(ByteView samples, SampleRange range);
[[nodiscard]] Bytes withoutPart(ByteView samples, SampleRange range);
/// From silence at the start of the range to the full level at its end, and the reverse.
[[nodiscard]] Bytes fadedIn(ByteView samples, SampleRange range);
[[nodiscard]] Bytes fadedOut(ByteView samples, SampleRange range);
/// The range as loud as it can be without clipping. Silence stays silent.
[[nodiscard]] Bytes normalised(ByteView samples, SampleRange range);
/// All but the near silence at either end. A sound that is all silent is left whole.
[[nodiscard]] SampleRange audiblePart(ByteView samples);

}  // namespace ww
