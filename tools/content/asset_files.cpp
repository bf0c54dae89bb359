#include "tools/content/asset_files.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/imf.h"
#include "formats/exchange/png.h"
#include "formats/exchange/samples.h"
#include "formats/exchange/sheets.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kSmallTileSide = 8;

std::optional<IndexedImage> imageOfGraphic(const Asset& asset) {
    const GraphicsFile alone{.chunks = {{asset.chunkKind, asset.data, asset.width, asset.height}}};
    if (const auto font = alone.font(0))
        return sheetOfFont(*font);
    if (const auto tiles = alone.tiles(); !tiles.empty())
        return sheetOfImages(tiles, static_cast<int>(tiles.size()));
    return alone.pictureInChunk(0);
}

Result<GraphicsChunk> graphicOfImage(ChunkKind chunkKind, const IndexedImage& image) {
    if (chunkKind == ChunkKind::Font) {
        WW_TRY(Bytes bytes, fontOfSheet(image).and_then(encodeFont));
        return GraphicsChunk{ChunkKind::Font, Blob(std::move(bytes))};
    }
    if (chunkKind == ChunkKind::Tiles)
        return imagesOfSheet(image, kSmallTileSide).and_then(GraphicsChunk::fromTiles);
    if (chunkKind == ChunkKind::Picture)
        return GraphicsChunk::fromPicture(image);
    return fail(fmt::format("a chunk of the kind \"{}\" cannot be made from a picture", chunkKindName(chunkKind)));
}

/// The game wants CR LF, whatever an editor or git has made of it.
Result<Bytes> gameTextOf(const NamedBlob& file) {
    WW_TRY(const std::string text, decodeTextFile(file));
    std::string lines;
    for (const char letter : text) {
        if (letter == '\n' && !lines.ends_with('\r'))
            lines += '\r';
        lines += letter;
    }
    const auto legacy = encoded(lines, kWindowsText);
    if (!legacy)
        return fail("has characters that the game's fonts cannot hold");
    return Bytes(legacy->begin(), legacy->end());
}

Result<Asset> convertedAsset(AssetKind kind, ChunkKind chunkKind, const NamedBlob& file, const ArtFormat& format) {
    const auto holding = [&](Bytes bytes) { return Asset{Blob(std::move(bytes)), chunkKind}; };
    if (kind == AssetKind::Sample)
        return decodeWav(file.bytes.view(), file.name).and_then(samplesOfWave).map(holding);
    if (kind == AssetKind::Music)
        return decodeImf(file).and_then(encodeMusic).map(holding);
    if (chunkKind == ChunkKind::Text)
        return gameTextOf(file).map(holding);
    const bool isArt = kind == AssetKind::Wall || kind == AssetKind::Sprite || chunkKind == ChunkKind::Font ||
                       chunkKind == ChunkKind::Picture || chunkKind == ChunkKind::Tiles;
    if (!isArt)
        return Asset{file.bytes, chunkKind};
    WW_TRY(PngPicture picture, readPng(file.bytes.view(), file.name));
    if (kind == AssetKind::Sprite)
        clearKeyColour(picture);
    return assetOfImage(kind, chunkKind, matchToPalette(picture, format.palette).image, format.artSize);
}

}  // namespace

std::optional<IndexedImage> imageOfAsset(AssetKind kind, const Asset& asset, int artSize) {
    if (kind == AssetKind::Wall)
        return SwapFile{.wallPages = {asset.data}, .artSize = artSize}.wall(0);
    if (kind == AssetKind::Sprite)
        return SwapFile{.spritePages = {asset.data}, .artSize = artSize}.sprite(0);
    return kind == AssetKind::Graphic ? imageOfGraphic(asset) : std::nullopt;
}

Result<Asset> assetOfImage(AssetKind kind, ChunkKind chunkKind, const IndexedImage& image, int artSize) {
    SwapFile swap{.artSize = artSize};
    if (kind == AssetKind::Wall)
        return swap.setWall(0, image).map([&] { return Asset{swap.wallPages.front()}; });
    if (kind == AssetKind::Sprite)
        return swap.setSprite(0, image).map([&] { return Asset{swap.spritePages.front()}; });
    WW_TRY(const GraphicsChunk chunk, graphicOfImage(chunkKind, image));
    return Asset{chunk.data, chunk.kind, chunk.width, chunk.height};
}

AssetFile exportAsset(AssetKind kind, const Asset& asset, const ArtFormat& format) {
    const auto orRaw = [&](const char* extension, Result<Bytes> bytes) {
        return bytes ? AssetFile{extension, Blob(std::move(*bytes))}
                     : AssetFile{std::string(kRawExtension), asset.data};
    };
    if (const auto image = imageOfAsset(kind, asset, format.artSize))
        return orRaw("png", encodePng(*image, format.palette));
    if (kind == AssetKind::Sample)
        return orRaw("wav", encodeWav(waveOfSamples(asset.data.view()), WavDepth::EightBits));
    if (const auto music = kind == AssetKind::Music ? decodeMusic(asset.data.view()) : std::nullopt)
        return orRaw("wlf", encodeImf(*music));
    if (asset.chunkKind == ChunkKind::Text)
        return {"txt", Blob(asBytes(decoded(asText(asset.data.view()), kWindowsText).value_or("")))};
    return {std::string(kRawExtension), asset.data};
}

Result<Asset> importAsset(AssetKind kind, ChunkKind chunkKind, const NamedBlob& file, const ArtFormat& format) {
    if (lowerCased(file.name).ends_with(fmt::format(".{}", kRawExtension)))
        return Asset{file.bytes, chunkKind};
    auto asset = convertedAsset(kind, chunkKind, file, format);
    if (!asset)
        asset.error().file = file.name;
    return asset;
}

}  // namespace ww
