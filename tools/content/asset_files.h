#pragma once

#include "tools/content/assets.h"

namespace ww {

/// What a set's art needs besides its own bytes.
struct ArtFormat {
    Palette palette{};
    int artSize = kOriginalArtSize;
};

/// The extension of a file that holds an asset's bytes as they are.
constexpr std::string_view kRawExtension = "bin";

struct AssetFile {
    std::string extension;  ///< png, wav, wlf or txt, or kRawExtension for what has no such form.
    Blob bytes;
};

/// A wall, sprite or picture, or the sheet of a font or of the tiles. Empty for anything else.
[[nodiscard]] std::optional<IndexedImage> imageOfAsset(AssetKind kind, const Asset& asset, int artSize);
/// The reverse. `chunkKind` says what a graphic is to become. Errors name no file.
[[nodiscard]] Result<Asset> assetOfImage(AssetKind kind, ChunkKind chunkKind, const IndexedImage& image, int artSize);

[[nodiscard]] AssetFile exportAsset(AssetKind kind, const Asset& asset, const ArtFormat& format);
/// Reads a file of the form that exportAsset gives, or raw bytes if its name says so. A sample may also be FLAC or Ogg,
/// and music of either IMF type, which is taken to be at the game's rate.
[[nodiscard]] Result<Asset> importAsset(AssetKind kind, ChunkKind chunkKind, const NamedBlob& file,
                                        const ArtFormat& format);

}  // namespace ww
