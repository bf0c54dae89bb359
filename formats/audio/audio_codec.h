#pragma once

#include "formats/audio/audio_file.h"
#include "formats/base/read_report.h"

namespace ww {

/// Reads AUDIOHED and AUDIOT. Chunks that lie outside the file are left empty and reported as damage.
[[nodiscard]] Result<AudioFile> readAudio(const NamedBlob& head, const NamedBlob& data, ReadReport& report);

/// If the trailer is what a cut-short AUDIOHED no longer lists, makes it the last chunk and returns true.
bool adoptUnlistedChunks(AudioFile& file);

struct AudioFiles {
    Bytes head;
    Bytes data;
};

[[nodiscard]] AudioFiles writeAudio(const AudioFile& file);

}  // namespace ww
