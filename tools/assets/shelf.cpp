#include "tools/assets/shelf.h"

#include "engine/audio/held_sound.h"
#include "formats/base/byte_io.h"
#include "formats/base/text.h"

#include <fmt/format.h>

namespace ww {

const ShelfInfo& infoOf(Shelf shelf) {
    using enum AssetKind;
    static constexpr std::array<ShelfInfo, kShelfCount> kShelves{{
        {"Walls", "wall page", "wall", "VSWAP", "png bmp gif pcx bin", Wall},
        {"Sprites", "sprite", "sprite", "VSWAP", "png bmp gif pcx bin", Sprite},
        {"Pictures", "picture", "picture", "VGAGRAPH", "png bmp gif pcx bin", Graphic, ChunkKind::Picture},
        {"Fonts", "font", "font", "VGAGRAPH", "png bmp gif pcx bin", Graphic, ChunkKind::Font},
        {"Tiles", "tile sheet", "tiles", "VGAGRAPH", "png bmp gif pcx bin", Graphic, ChunkKind::Tiles},
        {"End screens", "end screen", "screen", "VGAGRAPH", "bin b800", Graphic, ChunkKind::Screen},
        {"Texts", "text", "text", "VGAGRAPH", "txt bin", Graphic, ChunkKind::Text},
        {"Demos", "demo", "demo", "VGAGRAPH", "bin dmo wl1 wl3 wl6 sdm sod", Graphic, ChunkKind::Demo},
        {"Palettes", "palette", "palette", "VGAGRAPH", "bin pal", Graphic, ChunkKind::Palette},
        {"Other chunks", "chunk", "chunk", "VGAGRAPH", "bin", Graphic, ChunkKind::Unknown},
        {"Digitized", "digitized sound", "sample", "VSWAP", "wav flac ogg oga opus voc aif aiff raw bin", Sample},
        {"AdLib", "AdLib effect", "adlib", "AUDIOT", "bin adl raw", AdLibEffect},
        {"PC speaker", "speaker effect", "speaker", "AUDIOT", "bin pcs raw", SpeakerEffect},
        {"Music", "track", "music", "AUDIOT", "wlf imf mid midi rmi dro vgm vgz bin", AssetKind::Music},
    }};
    return kShelves[static_cast<std::size_t>(shelf)];
}

std::string describe(AssetPlace place) {
    return fmt::format("{} {}", infoOf(place.shelf).noun, place.number);
}

std::optional<AssetPlace> findPlace(const GameSet& set, AssetKind kind, int number) {
    for (int index = 0; index < kShelfCount; ++index) {
        if (const AssetPlace place{static_cast<Shelf>(index), number};
            infoOf(place.shelf).kind == kind && assetAt(set, place))
            return place;
    }
    return std::nullopt;
}

std::vector<std::pair<int, Asset>> assetsOn(const GameSet& set, Shelf shelf) {
    const ShelfInfo& info = infoOf(shelf);
    std::vector<Asset> all = assetsOf(set, info.kind);
    std::vector<std::pair<int, Asset>> found;
    for (int number = 0; number < std::ssize(all); ++number) {
        Asset& asset = all[number];
        if (isEffect(shelf) && asText(asset.data.view()).ends_with(kIdMark))
            asset.data = asset.data.slice(0, asset.data.size() - kIdMark.size());
        if (asset.chunkKind == info.chunkKind)
            found.emplace_back(number, std::move(asset));
    }
    return found;
}

std::optional<Asset> assetAt(const GameSet& set, AssetPlace place) {
    for (auto& [number, asset] : assetsOn(set, place.shelf)) {
        if (number == place.number)
            return std::move(asset);
    }
    return std::nullopt;
}

bool hasContent(Shelf shelf, const Asset& asset) {
    switch (shelf) {
    case Shelf::AdLibEffects: return decodeAdLibEffect(asset.data.view()).has_value();
    case Shelf::SpeakerEffects: return decodeSpeakerEffect(asset.data.view()).has_value();
    case Shelf::Music: return recordingIn(asset.data).empty() && decodeMusic(asset.data.view()).has_value();
    default: return !asset.data.empty();
    }
}

bool isVacant(Shelf shelf, const Asset& asset) {
    constexpr std::size_t kLongestStub = 100;
    return !hasContent(shelf, asset) && asset.data.size() <= kLongestStub && !isMidi(asset.data.view());
}

}  // namespace ww
