#pragma once

#include "tools/content/asset_files.h"

namespace ww {

class Project;

/// A list of like assets, as a browser shows it. The shelves of VGAGRAPH share one run of chunk numbers.
enum class Shelf : std::uint8_t {
    Walls,
    Sprites,
    Pictures,
    Fonts,
    Tiles,
    Screens,
    Texts,
    Demos,
    Palettes,
    OtherChunks,
    Samples,
    AdLibEffects,
    SpeakerEffects,
    Music,
};

constexpr int kShelfCount = static_cast<int>(Shelf::Music) + 1;

struct ShelfInfo {
    std::string_view title;
    std::string_view noun;        ///< For one of its assets in a sentence.
    std::string_view prefix;      ///< Of exported files.
    std::string_view file;        ///< The data file that holds it.
    std::string_view extensions;  ///< Of the files that it takes, with spaces between. The first is its usual one.
    AssetKind kind = AssetKind::Graphic;
    ChunkKind chunkKind = ChunkKind::Unknown;
};

[[nodiscard]] const ShelfInfo& infoOf(Shelf shelf);
[[nodiscard]] inline bool isSound(Shelf shelf) {
    return shelf >= Shelf::Samples;
}
[[nodiscard]] inline bool isEffect(Shelf shelf) {
    return shelf == Shelf::AdLibEffects || shelf == Shelf::SpeakerEffects;
}

struct AssetPlace {
    Shelf shelf = Shelf::Walls;
    int number = 0;  ///< The page, chunk, effect or track.

    bool operator==(const AssetPlace&) const = default;
};

/// Such as "wall page 12".
[[nodiscard]] std::string describe(AssetPlace place);
/// The place of a number within the list of a kind, if the set has it.
[[nodiscard]] std::optional<AssetPlace> findPlace(const GameSet& set, AssetKind kind, int number);

/// The assets of a shelf with their numbers, in order. Effects come without the marks that end AUDIOT's sections.
[[nodiscard]] std::vector<std::pair<int, Asset>> assetsOn(const GameSet& set, Shelf shelf);
[[nodiscard]] std::optional<Asset> assetAt(const GameSet& set, AssetPlace place);
/// False for a number that the set keeps but has nothing to show or play for.
[[nodiscard]] bool hasContent(Shelf shelf, const Asset& asset);
/// It has no content, nor any data that another engine might play, such as Ogg music.
[[nodiscard]] bool isVacant(Shelf shelf, const Asset& asset);

/// Whether this is the page of a wall's north and south faces, which the darker one for east and west follows.
[[nodiscard]] inline bool hasDarkTwin(AssetPlace place) {
    return place.shelf == Shelf::Walls && place.number % 2 == 0;
}

}  // namespace ww
