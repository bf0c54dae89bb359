#pragma once

#include "formats/gameset/game_set.h"

namespace ww {

/// The numbered lists that VSWAP, VGAGRAPH and AUDIOT consist of.
enum class AssetKind : std::uint8_t { Wall, Sprite, Sample, Graphic, SpeakerEffect, AdLibEffect, Spare, Music };

inline constexpr std::array kAssetKinds{AssetKind::Wall,    AssetKind::Sprite,        AssetKind::Sample,
                                        AssetKind::Graphic, AssetKind::SpeakerEffect, AssetKind::AdLibEffect,
                                        AssetKind::Spare,   AssetKind::Music};

/// One page, sound or expanded chunk, as the game stores it.
struct Asset {
    Blob data;                                 ///< Empty if the set leaves it out.
    ChunkKind chunkKind = ChunkKind::Unknown;  ///< Of a graphic.
    int width = 0;                             ///< Of a picture.
    int height = 0;
    int absentLength = 0;  ///< Of a sample that is left out.

    bool operator==(const Asset&) const = default;
};

/// "wall", "adlib" and so on.
[[nodiscard]] std::string_view assetKindName(AssetKind kind);
/// Whether the set has the file that holds this kind.
[[nodiscard]] bool holdsKind(const GameSet& set, AssetKind kind);

/// By number. The bytes are shared, not copied.
[[nodiscard]] std::vector<Asset> assetsOf(const GameSet& set, AssetKind kind);
/// Replaces a whole list, giving the set its file if need be. The two lists of effects and the spare chunks are always
/// equally long, so each of them sets the length of the other two.
void setAssets(GameSet& set, AssetKind kind, const std::vector<Asset>& assets);

}  // namespace ww
