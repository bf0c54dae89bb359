#pragma once

#include "formats/gameset/write_gate.h"
#include "tools/assets/shelf.h"

#include <stop_token>

namespace ww {

struct ExportForm {
    std::string_view extension;
    std::string_view label;
};

/// The forms that a shelf's assets can be written in, the usual one first.
[[nodiscard]] std::vector<ExportForm> exportFormsOf(Shelf shelf);

/// In lower case, without the dot.
[[nodiscard]] std::string extensionOf(const Path& path);
/// Completes a name that was typed with no extension, unless such a file exists: a dialog asks only about overwriting
/// the name as it was typed.
[[nodiscard]] Path withUsualExtension(const Path& path, std::string_view extension);
/// Such as "wall-012.png", by which importing a folder knows it again. `wanted` is an extension; for one that the shelf
/// lacks, its usual form is taken.
[[nodiscard]] std::string exportName(AssetPlace place, std::string_view wanted = {});

/// Writes an asset in the form that the path's extension names. A synthesized sound becomes a WAV as the game plays it.
[[nodiscard]] Result<> exportTo(const WriteGate& gate, const Path& path, const Project& project, AssetPlace place,
                                const std::stop_token& stop = {});

}  // namespace ww
