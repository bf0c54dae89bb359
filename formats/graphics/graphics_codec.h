#pragma once

#include "formats/base/read_report.h"
#include "formats/graphics/graphics_file.h"

namespace ww {

/// In VGAHEAD, the offset of a chunk that is absent.
constexpr std::size_t kAbsentChunkOffset = 0xFFFFFF;
/// Every chunk but the tiles starts with its expanded size.
constexpr std::size_t kChunkSizeBytes = 4;

/// Reads VGADICT, VGAHEAD and VGAGRAPH. Chunks that cannot be read are left absent and reported as damage.
[[nodiscard]] Result<GraphicsFile> readGraphics(const NamedBlob& dictionary, const NamedBlob& head,
                                                const NamedBlob& graph, ReadReport& report);

struct GraphicsFiles {
    Bytes dictionary;
    Bytes head;
    Bytes graph;
};

/// Keeps the dictionary, and the bytes of each unchanged chunk, unless `recompress` is set, it lacks a code, or it
/// would make a new chunk too large for the DOS game.
[[nodiscard]] Result<GraphicsFiles> writeGraphics(const GraphicsFile& file, bool recompress = false);

}  // namespace ww
