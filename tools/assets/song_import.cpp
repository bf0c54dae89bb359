#include "tools/assets/song_import.h"

#include "engine/music/captured_track.h"
#include "engine/music/instruments.h"
#include "engine/music/track_writer.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/imf.h"
#include "tools/assets/exporting.h"

#include <fmt/format.h>

#include <cmath>

namespace ww {
namespace {

bool isNamedAsCapture(const NamedBlob& file) {
    const std::string extension = extensionOf(pathFromUtf8(file.name));
    return extension == "dro" || extension == "vgm" || extension == "vgz";
}

std::vector<SongPart> partsOf(const MidiSong& song, const std::vector<SongNote>& played) {
    std::map<int, SongPart> byChannel;
    for (const SongNote& note : performanceOf(song).notes)
        byChannel.try_emplace(note.channel, SongPart{note.channel, song.trackNames[note.channel], note.program});
    for (const SongNote& note : played) {
        SongPart& part = byChannel[note.channel];
        ++part.notes;
        part.dropped += note.fate == SongNote::Fate::Dropped ? 1 : 0;
        part.cutShort += note.fate == SongNote::Fate::CutShort ? 1 : 0;
    }
    std::vector<SongPart> parts;
    for (auto& [channel, part] : byChannel)
        parts.push_back(std::move(part));
    return parts;
}

Result<ImportedSong> importMidi(const NamedBlob& file, const Arranging& arranging) {
    WW_TRY(const MidiSong midi, decodeMidi(file));
    Arrangement made = arrange(midi, arranging);
    ImportedSong song{std::move(made.music), made.seconds, partsOf(midi, made.notes), std::move(made.notes),
                      midi.firstBarSeconds};
    const auto count = [&](SongNote::Fate fate) {
        return static_cast<std::size_t>(std::ranges::count(song.notes, fate, &SongNote::fate));
    };
    const std::size_t wanted = song.notes.size() - count(SongNote::Fate::Muted);
    const std::size_t dropped = count(SongNote::Fate::Dropped);
    const std::size_t cut = count(SongNote::Fate::CutShort);
    if (dropped + cut == 0)
        song.remarks.push_back(fmt::format("It has {}, and a voice for each.", counted(wanted, "note")));
    else
        song.warnings.push_back(
            fmt::format("The game has eight voices for music. Of {}, that leaves {} dropped and {} cut short.",
                        counted(wanted, "note"), dropped, cut));
    return song;
}

Result<ImportedSong> importCapture(const NamedBlob& file, int mostSeconds) {
    WW_TRY(const Capture capture, decodeCapture(file));
    CapturedTrack made = trackOfCapture(capture, mostSeconds);
    ImportedSong song{std::move(made.music),
                      mostSeconds > 0 ? std::min<double>(mostSeconds, capture.seconds) : capture.seconds};
    if (made.movedTo)
        song.remarks.push_back(
            fmt::format("Channel 0 belongs to effects, so its notes move to channel {}.", *made.movedTo));
    if (made.droppedNotes > 0)
        song.warnings.push_back(
            fmt::format("It plays on all nine channels, and music has eight. The least used is dropped, with {}.",
                        counted(made.droppedNotes, "note")));
    if (capture.hasFurtherChannels)
        song.warnings.emplace_back("It also plays on channels that an AdLib lacks, and those notes are dropped.");
    return song;
}

std::optional<int> channelIn(std::string_view text) {
    const int number = numberIn<int>(withoutBlanks(text)).value_or(0);
    return number >= 1 && number <= kMidiChannels ? std::optional(number - 1) : std::nullopt;
}

}  // namespace

std::size_t ImportedSong::bytes() const {
    return 2 + 4 * music.events.size();
}

int ImportedSong::fittingSeconds() const {
    // Ending takes a write for each channel, and a wait.
    constexpr std::size_t kForEnding = 16;
    std::int64_t ticks = 0;
    for (const MusicEvent& event :
         std::span(music.events).first(std::min(music.events.size(), kMostTrackEvents - kForEnding)))
        ticks += event.delay;
    return static_cast<int>(ticks / kMusicRate);
}

Result<Asset> ImportedSong::track() const {
    if (music.events.size() > kMostTrackEvents)
        return fail(
            fmt::format("it comes to {} bytes, and a track holds at most 65535; {}keep only its first {} seconds",
                        bytes(), parts.size() > 1 ? "mute some parts, or " : "", fittingSeconds()));
    return encodeMusic(music).map([](Bytes bytes) { return Asset{Blob(std::move(bytes))}; });
}

Asset ImportedSong::preview() const {
    return track().value_or(Asset{Blob(encodeImf(music, ImfType::Bare).value_or(Bytes()))});
}

bool isSongFile(const NamedBlob& file) {
    const std::string extension = extensionOf(pathFromUtf8(file.name));
    return isMidiFile(file.bytes.view()) || isCapture(file.bytes.view()) || isNamedAsCapture(file) ||
           extension.starts_with("mid") || extension == "rmi";
}

Result<ImportedSong> importSong(const NamedBlob& file, const Arranging& arranging) {
    const bool isCaptured = isCapture(file.bytes.view()) || (!isMidiFile(file.bytes.view()) && isNamedAsCapture(file));
    return isCaptured ? importCapture(file, arranging.mostSeconds) : importMidi(file, arranging);
}

Result<> muteParts(Arranging& arranging, std::string_view channels) {
    for (std::size_t start = 0; start <= channels.size();) {
        const std::size_t end = std::min(channels.find(',', start), channels.size());
        const auto channel = channelIn(channels.substr(start, end - start));
        if (!channel)
            return fail(
                fmt::format("{} is not a list of channels from 1 to 16, such as 2,10", quotedExcerpt(channels)));
        arranging.muted.set(*channel);
        start = end + 1;
    }
    return {};
}

Result<> reassignPart(Arranging& arranging, std::string_view choice) {
    const std::size_t colon = std::min(choice.find_first_of(":="), choice.size());
    const auto channel = channelIn(choice.substr(0, colon));
    const std::string name = lowerCased(withoutBlanks(choice.substr(std::min(colon + 1, choice.size()))));
    const int number = numberIn<int>(name).value_or(0);
    if (!channel || (name != "drums" && (number < 1 || number > kMidiPrograms)))
        return fail(
            fmt::format("{} is not a channel from 1 to 16 with an instrument from 1 to 128, such as 2:41 or 11:drums",
                        quotedExcerpt(choice)));
    arranging.programs[*channel] = name == "drums" ? kDrumKit : number - 1;
    return {};
}

std::string programName(int program) {
    return program == kDrumKit ? "Drums" : fmt::format("{} {}", program + 1, midiInstrument(program).name);
}

std::string describe(const SongNote& note) {
    constexpr std::array kNames{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};
    const std::string key = note.program == kDrumKit ? lowerCased(midiDrum(note.key).instrument.name)
                                                     : fmt::format("{}{}", kNames[note.key % 12], note.key / 12 - 1);
    const long hundredths = std::lround(note.start * 100);
    return fmt::format("{}:{:02}.{:02}, channel {}, {}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100,
                       note.channel + 1, key);
}

}  // namespace ww
