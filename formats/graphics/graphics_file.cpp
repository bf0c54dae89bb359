#include "formats/graphics/graphics_file.h"

#include "formats/base/byte_io.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {
namespace {

constexpr int kTileSide = 8;
constexpr std::size_t kTileBytes = 64;
constexpr int kBrightestComponent = 63;

/// Each of the four planes holds every fourth column.
std::size_t planarIndex(const IndexedImage& image, int x, int y) {
    return (static_cast<std::size_t>(x % 4) * image.height + y) * (image.width / 4) + x / 4;
}

IndexedImage fromPlanar(ByteView data, int width, int height) {
    IndexedImage image = IndexedImage::filled(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            image.set(x, y, data[planarIndex(image, x, y)]);
    }
    return image;
}

Bytes toPlanar(const IndexedImage& image) {
    Bytes data(image.pixels.size());
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            data[planarIndex(image, x, y)] = image.at(x, y);
    }
    return data;
}

ChunkKind classifyChunk(ByteView data) {
    constexpr std::size_t kScreenBytes = 4008;
    if (data.size() == kScreenBytes && data[0] == 0xFD && data[1] == 0x00 && data[2] == 0xB8)
        return ChunkKind::Screen;
    const auto start = asText({std::ranges::find_if(data, [](std::uint8_t byte) { return byte > ' '; }), data.end()});
    if (start.starts_with("^P") || start.starts_with("^p"))
        return ChunkKind::Text;
    if (data.size() == sizeof(Palette) && std::ranges::max(data) <= kBrightestComponent)
        return ChunkKind::Palette;
    if (isFont(data))
        return ChunkKind::Font;
    return decodeDemo(data) ? ChunkKind::Demo : ChunkKind::Unknown;
}

const GraphicsChunk* chunkIfKind(const GraphicsFile& file, int chunk, ChunkKind kind) {
    return chunk >= 0 && chunk < file.chunkCount() && file.chunks[chunk].kind == kind ? &file.chunks[chunk] : nullptr;
}

ByteView nthOfKind(const GraphicsFile& file, ChunkKind kind, int index) {
    const auto found = file.chunksOfKind(kind);
    return index >= 0 && index < std::ssize(found) ? file.chunks[found[index]].data.view() : ByteView();
}

}  // namespace

std::string_view chunkKindName(ChunkKind kind) {
    constexpr std::array<std::string_view, 9> kNames{"picture table", "font", "picture", "tiles",  "text screen",
                                                     "text",          "demo", "palette", "unknown"};
    return kNames[static_cast<std::size_t>(kind)];
}

Result<GraphicsChunk> GraphicsChunk::fromPicture(const IndexedImage& image) {
    if (std::min(image.width, image.height) < 1 || std::max(image.width, image.height) > 0xFFFF || image.width % 4 != 0)
        return fail(fmt::format("a picture's width must be a multiple of 4, and each side 1 to 65535; this is {}x{}",
                                image.width, image.height));
    return GraphicsChunk{ChunkKind::Picture, Blob(toPlanar(image)), image.width, image.height};
}

Result<GraphicsChunk> GraphicsChunk::fromTiles(const std::vector<IndexedImage>& tiles) {
    Bytes data;
    for (const IndexedImage& tile : tiles) {
        if (tile.width != kTileSide || tile.height != kTileSide)
            return fail(fmt::format("a tile must be 8x8, and this is {}x{}", tile.width, tile.height));
        appendBytes(data, toPlanar(tile));
    }
    return GraphicsChunk{ChunkKind::Tiles, Blob(std::move(data))};
}

GraphicsChunk GraphicsChunk::fromData(Bytes data) {
    const ChunkKind kind = classifyChunk(data);
    return {kind, Blob(std::move(data))};
}

bool GraphicsChunk::operator==(const GraphicsChunk& other) const {
    return kind == other.kind && width == other.width && height == other.height && data == other.data;
}

std::vector<int> GraphicsFile::chunksOfKind(ChunkKind kind) const {
    std::vector<int> found;
    for (int chunk = 0; chunk < chunkCount(); ++chunk) {
        if (chunks[chunk].kind == kind)
            found.push_back(chunk);
    }
    return found;
}

int GraphicsFile::firstPictureChunk() const {
    auto first = std::ranges::find(chunks, ChunkKind::Picture, &GraphicsChunk::kind);
    if (first == chunks.end())
        first = std::ranges::find_if(chunks, [](const GraphicsChunk& chunk) { return chunk.kind > ChunkKind::Font; });
    return static_cast<int>(first - chunks.begin());
}

int GraphicsFile::pictureCount() const {
    return static_cast<int>(std::ranges::count(chunks, ChunkKind::Picture, &GraphicsChunk::kind));
}

std::optional<IndexedImage> GraphicsFile::pictureInChunk(int chunk) const {
    const GraphicsChunk* found = chunkIfKind(*this, chunk, ChunkKind::Picture);
    if (!found || found->width < 1 || found->height < 1 ||
        found->data.size() < static_cast<std::size_t>(found->width) * found->height)
        return std::nullopt;
    return fromPlanar(found->data.view(), found->width, found->height);
}

std::optional<IndexedImage> GraphicsFile::picture(int index) const {
    return index >= 0 && index < chunkCount() ? pictureInChunk(firstPictureChunk() + index) : std::nullopt;
}

std::optional<Font> GraphicsFile::font(int index) const {
    return decodeFont(nthOfKind(*this, ChunkKind::Font, index));
}

std::vector<IndexedImage> GraphicsFile::tiles() const {
    std::vector<IndexedImage> images;
    for (ByteView data = nthOfKind(*this, ChunkKind::Tiles, 0); data.size() >= kTileBytes;
         data = data.subspan(kTileBytes))
        images.push_back(fromPlanar(data, kTileSide, kTileSide));
    return images;
}

int GraphicsFile::demoCount() const {
    return static_cast<int>(chunksOfKind(ChunkKind::Demo).size());
}

std::optional<Demo> GraphicsFile::demo(int index) const {
    return decodeDemo(nthOfKind(*this, ChunkKind::Demo, index));
}

std::optional<Palette> GraphicsFile::paletteInChunk(int chunk) const {
    const GraphicsChunk* found = chunkIfKind(*this, chunk, ChunkKind::Palette);
    if (!found || found->data.size() != sizeof(Palette))
        return std::nullopt;
    const auto component = [&](std::size_t at) {
        return static_cast<std::uint8_t>(found->data.view()[at] * 255 / kBrightestComponent);
    };
    Palette palette;
    for (std::size_t colour = 0; colour < palette.size(); ++colour)
        palette[colour] = {component(colour * 3), component(colour * 3 + 1), component(colour * 3 + 2)};
    return palette;
}

}  // namespace ww
