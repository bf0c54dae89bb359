// Writes MIDI files byte by byte, knowing nothing of how they are read.
#pragma once

#include "formats/base/byte_io.h"

#include <initializer_list>

namespace ww::test {

/// At the default tempo, a second is two beats.
constexpr int kMidiTicksABeat = 480;

class MidiTrack {
public:
    /// Ticks count from the start, and events may be given in any order.
    MidiTrack& at(int tick, std::initializer_list<int> bytes) {
        m_events.emplace_back(tick, Bytes(bytes.begin(), bytes.end()));
        return *this;
    }
    MidiTrack& note(int tick, int length, int key, int channel = 0, int velocity = 100) {
        return at(tick, {0x90 + channel, key, velocity}).at(tick + length, {0x80 + channel, key, 0});
    }
    MidiTrack& tempo(int tick, int microseconds) {
        return at(tick, {0xFF, 0x51, 3, microseconds >> 16, microseconds >> 8 & 255, microseconds & 255});
    }

    [[nodiscard]] Bytes bytes() const {
        auto events = m_events;
        std::ranges::stable_sort(events, {}, &std::pair<int, Bytes>::first);
        Bytes out;
        int now = 0;
        for (const auto& [tick, data] : events) {
            const int delay = tick - std::exchange(now, tick);
            for (int shift = 21; shift > 0; shift -= 7) {
                if (delay >> shift != 0)
                    out.push_back(0x80 | (delay >> shift & 0x7F));
            }
            out.push_back(delay & 0x7F);
            appendBytes(out, data);
        }
        out.insert(out.end(), {0, 0xFF, 0x2F, 0});
        return out;
    }

private:
    std::vector<std::pair<int, Bytes>> m_events;
};

[[nodiscard]] inline Bytes midiFile(const std::vector<MidiTrack>& tracks, int division = kMidiTicksABeat) {
    Bytes out;
    const auto put = [&](std::size_t value, int size) {
        while (size-- > 0)
            out.push_back(static_cast<std::uint8_t>(value >> 8 * size));
    };
    appendBytes(out, asBytes("MThd"));
    put(6, 4);
    put(tracks.size() > 1 ? 1 : 0, 2);
    put(tracks.size(), 2);
    put(division, 2);
    for (const MidiTrack& track : tracks) {
        appendBytes(out, asBytes("MTrk"));
        put(track.bytes().size(), 4);
        appendBytes(out, track.bytes());
    }
    return out;
}

}  // namespace ww::test
