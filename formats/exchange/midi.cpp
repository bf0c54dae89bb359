#include "formats/exchange/midi.h"

#include "formats/audio/sounds.h"
#include "formats/base/byte_io.h"
#include "formats/base/encoding.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <map>

namespace ww {
namespace {

constexpr std::size_t kMaxMidiBytes = std::size_t{4} << 20;
constexpr std::size_t kMidiChunkHeaderBytes = 8;

std::uint32_t bigEndianIn(ByteView bytes) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes)
        value = value << 8 | byte;
    return value;
}

/// Seven bits to a byte, in at most four.
std::optional<std::uint32_t> readQuantity(ByteReader& in) {
    std::uint32_t value = 0;
    for (int count = 0; count < 4; ++count) {
        const auto byte = in.u8();
        if (!byte)
            break;
        value = value << 7 | (*byte & 0x7F);
        if (*byte < 0x80)
            return value;
    }
    return std::nullopt;
}

/// What the tracks say, by their own ticks.
class MidiScore {
public:
    explicit MidiScore(int division) : m_division(division) {}

    Result<> readTrack(ByteReader in) {
        constexpr std::uint8_t kEndOfTrack = 0x2F;
        Track track;
        while (in.left() > 0) {
            const std::size_t start = in.offset();
            const auto delay = readQuantity(in);
            const auto lead = delay ? in.u8() : std::nullopt;
            if (!lead)
                return in.errorAt(start, "the track is damaged, or ends in the middle of an event");
            track.tick += *delay;
            if (*lead < 0xF0) {
                WW_CHECK(readChannelEvent(in, track, *lead));
                continue;
            }
            if (*lead != 0xF0 && *lead != 0xF7 && *lead != 0xFF)
                return in.errorAt(start, fmt::format("no event of a MIDI file starts with {:#04x}", *lead));
            const auto type = *lead == 0xFF ? in.u8() : lead;
            if (type == kEndOfTrack)
                break;
            const auto length = readQuantity(in);
            const auto data = length ? in.bytes(*length) : std::nullopt;
            if (!type || !data)
                return in.errorAt(start, "the track ends in the middle of an event");
            noteMeta(track, *type, *data);
        }
        m_lastTick = std::max(m_lastTick, track.tick);
        for (int channel = 0; channel < kMidiChannels; ++channel) {
            if (track.channels.count() == 1 && track.channels[channel] && m_song.trackNames[channel].empty())
                m_song.trackNames[channel] = track.name;
        }
        return {};
    }

    Result<MidiSong> finish(const std::string& fileName) && {
        std::ranges::stable_sort(m_events, {}, &TickedEvent::first);
        timeTempos();
        std::optional<std::int64_t> firstNote;
        std::int64_t lastNote = 0;
        int held = 0;
        for (auto [tick, event] : m_events) {
            const bool starts = event.kind == MidiEvent::Kind::NoteOn;
            const bool liftsPedal = event.kind == MidiEvent::Kind::Controller && event.first == 64;
            firstNote = starts && !firstNote ? tick : firstNote;
            held += starts ? 1 : event.kind == MidiEvent::Kind::NoteOff ? -1 : 0;
            if (starts || liftsPedal || event.kind == MidiEvent::Kind::NoteOff)
                lastNote = std::max(lastNote, tick + (starts ? 1 : 0));
            event.seconds = secondsAt(tick);
            m_song.events.push_back(event);
        }
        if (!firstNote)
            return fail(fileName, "holds no notes");
        // A note that is never ended lasts as long as the file.
        const std::int64_t barEnd = barAround(lastNote - 1).second;
        const std::int64_t end = held > 0 || isTimedInFrames() ? m_lastTick : std::min(m_lastTick, barEnd);
        m_song.seconds = secondsAt(end >= lastNote ? end : barEnd);
        m_song.firstBarSeconds = secondsAt(barAround(*firstNote).first);
        if (m_song.seconds > kLongestSongMinutes * 60)
            return fail(fileName, fmt::format("lasts {:.0f} minutes, over the limit of {}", m_song.seconds / 60,
                                              kLongestSongMinutes));
        return std::move(m_song);
    }

private:
    using TickedEvent = std::pair<std::int64_t, MidiEvent>;

    struct Track {
        std::int64_t tick = 0;
        std::uint8_t runningStatus = 0;
        std::bitset<kMidiChannels> channels;
        std::string name;
    };

    struct Tempo {
        double secondsPerBeat = 0.5;
        double start = 0;
    };

    Result<> readChannelEvent(ByteReader& in, Track& track, std::uint8_t lead) {
        constexpr int kChannelPressure = 13;
        constexpr int kKeyPressure = 10;
        const std::size_t start = in.offset() - 1;
        const bool isRunning = lead < 0x80;
        track.runningStatus = isRunning ? track.runningStatus : lead;
        const int kind = track.runningStatus >> 4;
        if (kind == 0)
            return in.errorAt(start, "the track starts with data that belongs to no event");
        const auto first = isRunning ? std::optional(lead) : in.u8();
        const bool isShort = kind == static_cast<int>(MidiEvent::Kind::Program) || kind == kChannelPressure;
        const auto second = isShort ? std::optional<std::uint8_t>(0) : in.u8();
        if (!first || !second)
            return in.errorAt(start, "the track ends in the middle of an event");
        if (kind == kChannelPressure || kind == kKeyPressure)
            return {};
        // Some programs write a volume of 128 or more, and players take it for the loudest.
        constexpr std::uint8_t kLargest = 127;
        MidiEvent event{0, static_cast<MidiEvent::Kind>(kind), static_cast<std::uint8_t>(track.runningStatus & 15),
                        std::min(*first, kLargest), std::min(*second, kLargest)};
        if (event.kind == MidiEvent::Kind::NoteOn && event.second == 0)
            event.kind = MidiEvent::Kind::NoteOff;
        if (event.kind == MidiEvent::Kind::NoteOn)
            track.channels.set(event.channel);
        m_events.emplace_back(track.tick, event);
        return {};
    }

    void noteMeta(Track& track, std::uint8_t type, ByteView data) {
        constexpr std::uint8_t kTrackName = 0x03;
        constexpr std::uint8_t kTempo = 0x51;
        constexpr std::uint8_t kTimeSignature = 0x58;
        constexpr std::size_t kLongestName = 60;
        if (type == kTrackName && track.name.empty()) {
            const auto name = decoded(asText(data).substr(0, kLongestName), kWindowsText);
            track.name = withoutBlanks(withoutControls(name.value_or("")));
        } else if (type == kTempo && data.size() == 3 && bigEndianIn(data) > 0) {
            m_tempos[track.tick].secondsPerBeat = bigEndianIn(data) / 1e6;
        } else if (type == kTimeSignature && data.size() >= 2 && data[1] < 8) {
            m_beatsPerBar[track.tick] = 4.0 * data[0] / (1 << data[1]);
        }
    }

    [[nodiscard]] bool isTimedInFrames() const { return m_division >= 0x8000; }

    void timeTempos() {
        for (auto tempo = m_tempos.begin(), next = std::next(tempo); next != m_tempos.end(); tempo = next++)
            next->second.start = tempo->second.start + static_cast<double>(next->first - tempo->first) *
                                                           tempo->second.secondsPerBeat / m_division;
    }

    [[nodiscard]] double secondsAt(std::int64_t tick) const {
        if (isTimedInFrames()) {
            const int frames = 256 - (m_division >> 8);
            return static_cast<double>(tick) / ((frames == 29 ? 29.97 : frames) * (m_division & 0xFF));
        }
        const auto& [since, tempo] = *std::prev(m_tempos.upper_bound(tick));
        return tempo.start + static_cast<double>(tick - since) * tempo.secondsPerBeat / m_division;
    }

    /// The first tick of the bar, and that of the next.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> barAround(std::int64_t tick) const {
        const auto& [since, beats] = *std::prev(m_beatsPerBar.upper_bound(tick));
        const std::int64_t length = isTimedInFrames() ? 1 : std::max(std::llround(beats * m_division), 1LL);
        const std::int64_t first = tick - (tick - since) % length;
        return {first, first + length};
    }

    int m_division;
    std::vector<TickedEvent> m_events;
    std::map<std::int64_t, Tempo> m_tempos{{0, {}}};
    std::map<std::int64_t, double> m_beatsPerBar{{0, 4}};
    std::int64_t m_lastTick = 0;
    MidiSong m_song;
};

}  // namespace

bool isMidiFile(ByteView bytes) {
    return isMidi(bytes) ||
           (bytes.size() > 12 && asText(bytes).starts_with("RIFF") && asText(bytes).substr(8, 4) == "RMID");
}

Result<MidiSong> decodeMidi(const NamedBlob& file) {
    constexpr std::size_t kHeaderBytes = 14;
    WW_CHECK(checkLength(file, kMaxMidiBytes));
    const ByteView bytes = file.bytes.view();
    std::size_t at = asText(bytes).find("MThd");
    if (!isMidiFile(bytes) || !holdsRange(bytes, at, kHeaderBytes))
        return fail(file.name, "is not a MIDI file, or has been cut short");
    const auto field = [&](std::size_t offset, std::size_t size) {
        return bigEndianIn(bytes.subspan(at + offset, size));
    };
    const std::uint32_t type = field(8, 2);
    const std::uint32_t tracks = field(10, 2);
    const auto division = static_cast<int>(field(12, 2));
    if (type > 1)
        return fail(file.name, fmt::format("is MIDI of type {}; save it as type 0 or 1", type));
    if ((division >= 0x8000 ? division & 0xFF : division) == 0)
        return failAtOffset(file.name, at + 12, "its beats have no ticks");

    MidiScore score(division);
    for (std::uint32_t read = 0; read < tracks;) {
        at += kMidiChunkHeaderBytes + field(4, 4);
        if (!holdsRange(bytes, at, kMidiChunkHeaderBytes) ||
            !holdsRange(bytes, at + kMidiChunkHeaderBytes, field(4, 4)))
            return failAtOffset(file.name, std::min(at, bytes.size()),
                                fmt::format("the file is cut short in track {} of {}", read + 1, tracks));
        if (asText(bytes).substr(at, 4) != "MTrk")
            continue;
        const std::size_t start = at + kMidiChunkHeaderBytes;
        WW_CHECK(score.readTrack({file.name, bytes.subspan(start, field(4, 4)), start}));
        ++read;
    }
    return std::move(score).finish(file.name);
}

}  // namespace ww
