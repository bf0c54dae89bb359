#include "engine/music/arranger.h"

#include "engine/music/fm_registers.h"
#include "engine/music/fm_voice.h"

#include <algorithm>
#include <deque>
#include <limits>

namespace ww {
namespace {

/// A note that is cut off sooner than this would be only a click.
constexpr double kShortestNoteSeconds = 0.04;
/// What a note that is still held down must have had, before a later one may take its voice.
constexpr double kFairShareSeconds = 0.12;

bool isDrum(const SongNote& note) {
    return note.program == kDrumKit;
}

const FmInstrument& instrumentOf(const SongNote& note) {
    return isDrum(note) ? midiDrum(note.key).instrument : midiInstrument(note.program);
}

/// Gives notes their voices, and writes what those do.
class Arranger {
public:
    Arranger(std::vector<ChannelChange> changes, const std::vector<SongNote>& notes) : m_changes(std::move(changes)) {
        for (const SongNote& note : notes) {
            if (note.fate != SongNote::Fate::Muted)
                m_comingUses[&instrumentOf(note)].push_back(musicTickAt(note.start));
        }
        m_track.write(0, fm::kDepthAndRhythm, 0);
        for (int channel = 1; channel < fm::kChannels; ++channel)
            m_voices.push_back({FmVoice(m_track, channel)});
    }

    /// The notes start in the same tick, which is no sooner than that of any before.
    void startChord(std::vector<SongNote*> chord) {
        const std::int64_t tick = musicTickAt(chord.front()->start);
        advanceTo(tick);
        rank(chord);
        for (SongNote* note : chord) {
            m_comingUses[&instrumentOf(*note)].pop_front();
            Voice* voice = voiceFor(*note);
            if (voice == nullptr) {
                note->fate = SongNote::Fate::Dropped;
                continue;
            }
            if (SongNote* earlier = std::exchange(voice->note, note)) {
                if (!isDrum(*earlier) && earlier->release - note->start > kShortestNoteSeconds)
                    earlier->fate = SongNote::Fate::CutShort;
                earlier->end = note->start;
            }
            voice->chip.strike(tick, instrumentOf(*note), keyOf(*note), levelOf(*note));
        }
    }

    Music finish(std::int64_t ticks) && {
        advanceTo(ticks - 1);
        return std::move(m_track).finish(ticks);
    }

private:
    struct Voice {
        FmVoice chip;
        SongNote* note = nullptr;
        std::int64_t freeSince = -1;

        [[nodiscard]] std::int64_t endTick() const {
            return std::max(musicTickAt(note->end), musicTickAt(note->start) + 1);
        }
    };

    [[nodiscard]] double keyOf(const SongNote& note) const {
        return isDrum(note) ? midiDrum(note.key).key : note.key + m_channels[note.channel].semitones;
    }
    [[nodiscard]] double levelOf(const SongNote& note) const {
        return note.velocity / 127.0 * m_channels[note.channel].level;
    }

    /// The tune and the bass come first, and then the loudest.
    void rank(std::vector<SongNote*>& chord) const {
        int lowest = 127;
        int highest = 0;
        for (const SongNote* note : chord) {
            lowest = isDrum(*note) ? lowest : std::min(lowest, note->key);
            highest = isDrum(*note) ? highest : std::max(highest, note->key);
        }
        std::ranges::stable_sort(chord, std::greater(), [&](const SongNote* note) {
            return levelOf(*note) + (!isDrum(*note) && (note->key == lowest || note->key == highest) ? 1 : 0);
        });
    }

    /// When the instrument that a free voice has loaded will next be wanted from it.
    [[nodiscard]] std::int64_t nextUseOf(const Voice& voice) {
        const std::deque<std::int64_t>& uses = m_comingUses[voice.chip.instrument()];
        const auto isAhead = [&](const Voice& other) {
            return other.note == nullptr && other.chip.instrument() == voice.chip.instrument() && &other < &voice;
        };
        const auto turn = std::ranges::count_if(m_voices, isAhead);
        return turn < std::ssize(uses) ? uses[turn] : std::numeric_limits<std::int64_t>::max();
    }

    /// A track has little room, and loading an instrument takes up to ten writes. So a free voice that has it comes
    /// first, and then the one whose own is needed latest. With none free, the note that will be missed least goes.
    Voice* voiceFor(const SongNote& note) {
        enum Cost : std::uint8_t { Ready, Free, Ringing, Held, Kept };
        const auto costOf = [&](const Voice& voice) {
            if (voice.note == nullptr && voice.chip.instrument() != &instrumentOf(note))
                return std::pair(Free, -nextUseOf(voice));
            if (voice.note == nullptr)
                return std::pair(Ready, voice.chip.key() == keyOf(note) ? -1 : voice.freeSince);
            const SongNote& other = *voice.note;
            const double age = note.start - other.start;
            const bool isRinging = isDrum(other) || other.release - note.start <= kShortestNoteSeconds;
            const Cost cost = isRinging && age >= kShortestNoteSeconds ? Ringing
                              : age >= kFairShareSeconds               ? Held
                                                                       : Kept;
            const bool isSameDrum = isDrum(note) && voice.chip.instrument() == &instrumentOf(note) && age > 0;
            // Of those that are held, the one with the least left to play.
            return std::pair(isSameDrum ? Ready : cost, musicTickAt(cost == Held ? other.end : other.start));
        };
        Voice& best = *std::ranges::min_element(m_voices, {}, costOf);
        return costOf(best).first == Kept ? nullptr : &best;
    }

    void releaseUpTo(std::int64_t tick) {
        for (;;) {
            Voice& first = *std::ranges::min_element(
                m_voices, {}, [&](const Voice& voice) { return voice.note != nullptr ? voice.endTick() : tick + 1; });
            if (first.note == nullptr || first.endTick() > tick)
                return;
            first.freeSince = first.endTick();
            first.chip.release(first.freeSince);
            first.note = nullptr;
        }
    }

    void advanceTo(std::int64_t tick) {
        const auto nextTick = [&] {
            return m_nextChange < m_changes.size() ? musicTickAt(m_changes[m_nextChange].seconds) : tick + 1;
        };
        for (std::int64_t now = nextTick(); now <= tick; now = nextTick()) {
            releaseUpTo(now);
            for (; nextTick() == now; ++m_nextChange)
                m_channels[m_changes[m_nextChange].channel] = m_changes[m_nextChange];
            for (Voice& voice : m_voices) {
                if (voice.note != nullptr)
                    voice.chip.follow(now, keyOf(*voice.note), levelOf(*voice.note));
            }
        }
        releaseUpTo(tick);
    }

    std::vector<ChannelChange> m_changes;
    std::size_t m_nextChange = 0;
    std::array<ChannelChange, kMidiChannels> m_channels;
    std::map<const FmInstrument*, std::deque<std::int64_t>> m_comingUses;
    TrackWriter m_track;
    std::vector<Voice> m_voices;
};

}  // namespace

Arrangement arrange(const MidiSong& song, const Arranging& choices) {
    Performance performance = performanceOf(song);
    const double start = choices.skipsOpeningRest ? song.firstBarSeconds : 0;
    Arrangement made{.notes = std::move(performance.notes), .seconds = song.seconds - start};
    if (choices.mostSeconds > 0)
        made.seconds = std::min<double>(made.seconds, choices.mostSeconds);
    const std::int64_t ticks = std::max<std::int64_t>(musicTickAt(made.seconds), 1);
    for (ChannelChange& change : performance.changes)
        change.seconds = std::max(change.seconds - start, 0.0);
    for (SongNote& note : made.notes) {
        if (const auto chosen = choices.programs.find(note.channel); chosen != choices.programs.end())
            note.program = chosen->second;
        note.start -= start;
        note.release -= start;
        // A drum rings for as long as it does, however briefly its key is held.
        note.end = isDrum(note) ? note.start + midiDrum(note.key).seconds
                                : std::max(note.end - start, note.start + kShortestNoteSeconds / 2);
        note.end = std::min(note.end, made.seconds);
        note.fate = choices.muted[note.channel] ? SongNote::Fate::Muted : SongNote::Fate::Played;
    }
    std::erase_if(made.notes, [&](const SongNote& note) { return musicTickAt(note.start) >= ticks; });

    Arranger arranger(std::move(performance.changes), made.notes);
    std::map<std::int64_t, std::vector<SongNote*>> chords;
    for (SongNote& note : made.notes) {
        if (note.fate != SongNote::Fate::Muted)
            chords[musicTickAt(note.start)].push_back(&note);
    }
    for (auto& [tick, chord] : chords)
        arranger.startChord(std::move(chord));
    made.music = std::move(arranger).finish(ticks);
    return made;
}

}  // namespace ww
