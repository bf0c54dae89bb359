#pragma once

#include "engine/music/instruments.h"
#include "engine/music/track_writer.h"

namespace ww {

/// One channel of the chip, as a track is written for it.
class FmVoice {
public:
    FmVoice(TrackWriter& track, int channel) : m_track(track), m_channel(channel) {}

    /// `key` is MIDI's, with any fraction, and `level` runs from 0 to 1 as MIDI's volumes do.
    void strike(std::int64_t tick, const FmInstrument& instrument, double key, double level);
    /// Follows a bend or a change of volume, unless it is too slight to hear.
    void follow(std::int64_t tick, double key, double level);
    void release(std::int64_t tick);

    [[nodiscard]] const FmInstrument* instrument() const { return m_instrument; }
    [[nodiscard]] double key() const { return m_key; }

private:
    void writeLevel(std::int64_t tick, double level);
    void writePitch(std::int64_t tick, double key);

    TrackWriter& m_track;
    int m_channel;
    const FmInstrument* m_instrument = nullptr;
    double m_key = 0;
};

}  // namespace ww
