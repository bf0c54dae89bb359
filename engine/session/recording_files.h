#pragma once

#include "engine/replay/recording.h"
#include "formats/gameset/write_gate.h"

namespace ww {

/// Whether the name ends in .dmo or .lmp.
[[nodiscard]] bool isDemoFile(const Path& path);
/// Reads an inputs file or a demo, whichever the file holds.
[[nodiscard]] Result<Recording> readRecording(const Path& path);
/// Writes a demo or an inputs file, as the name says.
[[nodiscard]] Result<> writeRecording(const WriteGate& gate, const Path& path, const Recording& recording);

}  // namespace ww
