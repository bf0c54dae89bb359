#pragma once

#include "engine/audio/panning.h"
#include "formats/base/bytes.h"

#include <optional>

namespace ww {

/// The samples that are playing, as one stream that a device draws from at its own rate.
class SampleVoices {
public:
    static constexpr int kMostAtOnce = 8;

    struct Output {
        Stereo level;  ///< Panned, and smoothed where a sample starts, ends or is cut off.
        int raw = 0;   ///< The plain sum of the bytes, each less 128.
    };

    /// Starts `bytes`, which must outlive its playing, unless something with a higher priority is in the way. When
    /// mixing, only a full house is in the way, and the least important sample makes room.
    bool start(ByteView bytes, int priority, std::optional<Point> source, bool mix);
    void stop();
    /// Stops without the smoothing, for when the device goes too.
    void clear();
    /// With no listener, nothing is panned.
    void setListener(const std::optional<Eye>& listener);

    [[nodiscard]] bool isPlaying() const;
    /// Whether next() may still give something other than 0.
    [[nodiscard]] bool isSounding() const { return isPlaying() || m_seam != Stereo{}; }
    /// The highest of those playing, or 0.
    [[nodiscard]] int priority() const;

    [[nodiscard]] Output next();

private:
    struct Voice {
        ByteView remaining;
        int priority = 0;
        std::optional<Point> source;
        Stereo wantedGains;
        Stereo gains;
        Stereo lastLevel;
    };

    [[nodiscard]] Stereo gainsFor(const std::optional<Point>& source) const;
    void end(Voice& voice);

    std::array<Voice, kMostAtOnce> m_voices;
    std::optional<Eye> m_listener;
    Stereo m_seam;  ///< Cancels each jump in the level, and then dies away.
};

}  // namespace ww
