#include "engine/music/performance.h"

#include <map>

namespace ww {
namespace {

enum MidiController : std::uint8_t {
    DataHigh = 6,
    Volume = 7,
    Expression = 11,
    DataLow = 38,
    Pedal = 64,
    OwnParameterLow = 98,
    OwnParameterHigh = 99,
    ParameterLow = 100,
    ParameterHigh = 101,
    AllSoundOff = 120,
    ResetControllers = 121,
    AllNotesOff = 123,
};

constexpr int kCentredWord = 8192;
constexpr int kNoParameter = 0x3FFF;

class ChannelPlayer {
public:
    ChannelPlayer(Performance& out, const MidiSong& song, int channel)
        : m_out(out), m_songEnd(song.seconds), m_channel(channel), m_program(channel == kDrumChannel ? kDrumKit : 0) {
        for (const MidiEvent& event : song.events) {
            if (event.channel == channel && event.kind <= MidiEvent::Kind::NoteOn)
                m_keys[event.first].unended += event.kind == MidiEvent::Kind::NoteOn ? 1 : -1;
        }
        noteChange(0);
    }

    void play(const MidiEvent& event) {
        switch (event.kind) {
        case MidiEvent::Kind::NoteOn: strike(event); break;
        case MidiEvent::Kind::NoteOff: letGo(m_keys[event.first], event.seconds); break;
        case MidiEvent::Kind::Controller: control(event); break;
        case MidiEvent::Kind::Program: m_program = m_channel == kDrumChannel ? kDrumKit : event.first; break;
        case MidiEvent::Kind::Bend:
            m_bend = event.second << 7 | event.first;
            noteChange(event.seconds);
            break;
        }
    }

private:
    struct Key {
        std::optional<std::size_t> note;  ///< The one that is sounding.
        int presses = 0;
        int unended = 0;  ///< How many more notes the song starts on it than it ends.
    };

    void strike(const MidiEvent& event) {
        Key& key = m_keys[event.first];
        silence(key, event.seconds);
        // Where notes overlap on one key, each end belongs to one of them, unless the file leaves ends out.
        key.presses = key.unended > 0 ? 1 : key.presses + 1;
        key.note = m_out.notes.size();
        m_out.notes.push_back({event.seconds, m_songEnd, m_songEnd, m_channel, event.first, event.second, m_program});
    }

    void letGo(Key& key, double seconds) {
        if (key.presses == 0 || --key.presses > 0 || !key.note)
            return;
        m_out.notes[*key.note].release = seconds;
        if (!m_isPedalDown)
            silence(key, seconds);
    }

    void silence(Key& key, double seconds) {
        if (const auto index = std::exchange(key.note, std::nullopt)) {
            SongNote& note = m_out.notes[*index];
            note.end = seconds;
            note.release = std::min(note.release, seconds);
        }
    }

    void setPedal(bool isDown, double seconds) {
        m_isPedalDown = isDown;
        for (Key& key : m_keys) {
            if (!isDown && key.presses == 0)
                silence(key, seconds);
        }
    }

    void endAll(double seconds, bool despitePedal) {
        for (Key& key : m_keys) {
            key.presses = std::min(key.presses, 1);
            letGo(key, seconds);
            if (despitePedal)
                silence(key, seconds);
        }
    }

    void control(const MidiEvent& event) {
        const int value = event.second;
        const auto withHigh = [value](int word) { return value << 7 | (word & 0x7F); };
        const auto withLow = [value](int word) { return (word & ~0x7F) | value; };
        switch (event.first) {
        case Volume: m_volume = value; break;
        case Expression: m_expression = value; break;
        case Pedal: setPedal(value >= 64, event.seconds); return;
        case ParameterHigh: m_parameter = withHigh(m_parameter); return;
        case ParameterLow: m_parameter = withLow(m_parameter); return;
        case OwnParameterHigh:
        case OwnParameterLow: m_parameter = kNoParameter; return;
        case DataHigh:
        case DataLow:
            if (m_parameter < std::ssize(m_parameters))
                m_parameters[m_parameter] = event.first == DataHigh ? value << 7 : withLow(m_parameters[m_parameter]);
            break;
        case ResetControllers:
            m_expression = 127;
            m_bend = kCentredWord;
            m_parameter = kNoParameter;
            setPedal(false, event.seconds);
            break;
        default:
            // The changes of mode, which follow, end all notes too.
            if (event.first == AllSoundOff || event.first >= AllNotesOff)
                endAll(event.seconds, event.first == AllSoundOff);
            return;
        }
        noteChange(event.seconds);
    }

    void noteChange(double seconds) {
        const auto share = [](int word) { return static_cast<double>(word - kCentredWord) / kCentredWord; };
        const auto [range, fineTuning, coarseTuning] = m_parameters;
        const double bend = share(m_bend) * ((range >> 7) + (range & 0x7F) / 100.0);
        m_out.changes.push_back({seconds, m_channel, bend + share(fineTuning) + ((coarseTuning >> 7) - 64),
                                 m_volume * m_expression / (127.0 * 127)});
    }

    Performance& m_out;
    double m_songEnd;
    int m_channel;
    int m_program;
    std::array<Key, 128> m_keys;
    int m_volume = 100;
    int m_expression = 127;
    int m_bend = kCentredWord;
    bool m_isPedalDown = false;
    int m_parameter = kNoParameter;
    std::array<int, 3> m_parameters{2 << 7, kCentredWord, kCentredWord};
};

}  // namespace

Performance performanceOf(const MidiSong& song) {
    Performance performance;
    std::vector<ChannelPlayer> players;
    players.reserve(kMidiChannels);
    for (int channel = 0; channel < kMidiChannels; ++channel)
        players.emplace_back(performance, song, channel);
    for (const MidiEvent& event : song.events)
        players[event.channel].play(event);
    return performance;
}

}  // namespace ww
