#pragma once

#include "formats/base/files.h"

namespace ww {

struct Wave {
    int sampleRate = 0;
    int channels = 1;
    std::vector<std::int16_t> samples;  ///< Each channel in turn.

    [[nodiscard]] std::size_t frameCount() const { return samples.size() / static_cast<std::size_t>(channels); }
    [[nodiscard]] double seconds() const { return static_cast<double>(frameCount()) / sampleRate; }
    bool operator==(const Wave&) const = default;
};

enum class WavDepth : std::uint8_t { EightBits, SixteenBits };

/// A WAV file of PCM.
[[nodiscard]] Result<Bytes> encodeWav(const Wave& wave, WavDepth depth = WavDepth::SixteenBits);

/// Reads WAV of any depth, VOC, and whatever else libsndfile knows, such as FLAC and Ogg.
[[nodiscard]] Result<Wave> decodeWav(ByteView bytes, const std::string& fileName);
/// How long such a file says that it lasts, without decoding it. 0 if it cannot be read.
[[nodiscard]] double statedSeconds(ByteView bytes);

}  // namespace ww
