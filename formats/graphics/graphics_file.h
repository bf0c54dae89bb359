#pragma once

#include "formats/base/blob.h"
#include "formats/base/image.h"
#include "formats/base/result.h"
#include "formats/graphics/demo.h"
#include "formats/graphics/font.h"

#include <optional>

namespace ww {

enum class ChunkKind : std::uint8_t { PictureTable, Font, Picture, Tiles, Screen, Text, Demo, Palette, Unknown };

/// "picture", "text screen" and so on.
[[nodiscard]] std::string_view chunkKindName(ChunkKind kind);

struct GraphicsChunk {
    ChunkKind kind = ChunkKind::Unknown;
    Blob data;      ///< Expanded; pictures and tiles are planar. Empty if absent, and for the picture table.
    int width = 0;  ///< Of a picture.
    int height = 0;
    Blob stored;  ///< As it was read. Leave it empty in a new or changed chunk, which is then encoded afresh.

    /// Refuses a width that is no multiple of 4.
    [[nodiscard]] static Result<GraphicsChunk> fromPicture(const IndexedImage& image);
    /// From 8x8 images.
    [[nodiscard]] static Result<GraphicsChunk> fromTiles(const std::vector<IndexedImage>& tiles);
    /// Any other chunk, from its expanded bytes, which decide its kind.
    [[nodiscard]] static GraphicsChunk fromData(Bytes data);

    /// Ignores `stored`.
    bool operator==(const GraphicsChunk& other) const;
};

/// VGADICT, VGAHEAD and VGAGRAPH. Getters give nothing for a number that is out of range, absent or of another kind.
struct GraphicsFile {
    /// The picture table, which is worked out from the pictures on saving; fonts; pictures; tiles; then the rest.
    /// To edit, replace, insert or erase chunks.
    std::vector<GraphicsChunk> chunks{GraphicsChunk{.kind = ChunkKind::PictureTable}};
    Blob dictionary;  ///< VGADICT as it was read. If it is empty or lacks a byte, saving builds another.

    [[nodiscard]] int chunkCount() const { return static_cast<int>(chunks.size()); }
    [[nodiscard]] std::vector<int> chunksOfKind(ChunkKind kind) const;

    [[nodiscard]] int firstPictureChunk() const;
    [[nodiscard]] int pictureCount() const;
    [[nodiscard]] std::optional<IndexedImage> pictureInChunk(int chunk) const;
    /// Counted from the first picture.
    [[nodiscard]] std::optional<IndexedImage> picture(int index) const;

    /// Font 0 is the small one.
    [[nodiscard]] std::optional<Font> font(int index) const;
    [[nodiscard]] std::vector<IndexedImage> tiles() const;
    [[nodiscard]] int demoCount() const;
    [[nodiscard]] std::optional<Demo> demo(int index) const;
    [[nodiscard]] std::optional<Palette> paletteInChunk(int chunk) const;

    bool operator==(const GraphicsFile&) const = default;
};

}  // namespace ww
