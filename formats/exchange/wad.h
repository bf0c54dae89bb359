#pragma once

#include "formats/base/blob.h"

#include <optional>

namespace ww {

struct WadLump {
    std::string name;           ///< As the file spells it.
    std::optional<Blob> bytes;  ///< Empty if they lie past the end of the file.
    std::size_t entryOffset = 0;
};

[[nodiscard]] Result<std::vector<WadLump>> readWad(const NamedBlob& file);
/// The same, but each lump has its bytes, and together they are within the limit of a file.
[[nodiscard]] Result<std::vector<WadLump>> readWholeWad(const NamedBlob& file);
/// `kind` is "PWAD" or "IWAD". Each lump must have its bytes.
[[nodiscard]] Bytes encodeWad(std::string_view kind, const std::vector<WadLump>& lumps);

}  // namespace ww
