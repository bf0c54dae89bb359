// MIDI, and captures of the chip, as tracks.
#pragma once

#include "engine/music/arranger.h"
#include "tools/content/assets.h"

namespace ww {

/// What one channel of a MIDI file plays.
struct SongPart {
    int channel = 0;
    std::string name;
    int program = 0;  ///< The first that the file gives it.
    int notes = 0;
    int dropped = 0;
    int cutShort = 0;
};

struct ImportedSong {
    Music music;  ///< It may have more events than a track can hold.
    double seconds = 0;
    std::vector<SongPart> parts;  ///< Like the notes, empty for a capture.
    std::vector<SongNote> notes;
    double openingRestSeconds = 0;
    std::vector<std::string> remarks;
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t bytes() const;
    /// The whole seconds from its start that a track can hold.
    [[nodiscard]] int fittingSeconds() const;
    /// Fails if it is too large.
    [[nodiscard]] Result<Asset> track() const;
    /// For listening to, whatever its size.
    [[nodiscard]] Asset preview() const;
};

/// By its first bytes, or else its name.
[[nodiscard]] bool isSongFile(const NamedBlob& file);
[[nodiscard]] Result<ImportedSong> importSong(const NamedBlob& file, const Arranging& arranging);

/// Reads channels from 1 to 16, such as "2,10".
[[nodiscard]] Result<> muteParts(Arranging& arranging, std::string_view channels);
/// Reads a channel and a program from 1 to 128, such as "2:41" or "11:drums".
[[nodiscard]] Result<> reassignPart(Arranging& arranging, std::string_view choice);

[[nodiscard]] std::string programName(int program);
/// Such as "0:12.50, channel 2, F#4".
[[nodiscard]] std::string describe(const SongNote& note);

}  // namespace ww
