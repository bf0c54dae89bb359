#include "tools/assets/drawn_art.h"

#include "formats/graphics/font.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/chunk_names.h"
#include "tools/assets/dark_twin.h"
#include "tools/assets/definition_edits.h"
#include "tools/assets/listing.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

Result<Asset> withGlyph(const Asset& asset, int character, const IndexedImage& image) {
    auto font = decodeFont(asset.data.view());
    if (!font)
        return fail("the font is damaged");
    Glyph& glyph = font->glyphs[character];
    glyph = {image.width, image.pixels};
    for (std::size_t at = 0; at < glyph.pixels.size(); ++at)
        glyph.pixels[at] = image.mask[at] == 0 ? 0 : glyph.pixels[at] == 0 ? kFontInk : glyph.pixels[at];
    WW_TRY(Bytes bytes, encodeFont(*font));
    return Asset{Blob(std::move(bytes)), ChunkKind::Font};
}

/// A high-resolution mod may have walls of several sizes.
Result<Asset> assetOfDrawing(Shelf shelf, const IndexedImage& image) {
    return assetOfImage(infoOf(shelf).kind, infoOf(shelf).chunkKind, image, image.width);
}

}  // namespace

std::optional<IndexedImage> drawingAt(const Project& project, const DrawnPlace& where) {
    const Shelf shelf = where.place.shelf;
    const auto asset = canBeDrawn(shelf) ? assetAt(project.set(), where.place) : std::nullopt;
    if (!asset)
        return std::nullopt;
    const int side = formatAt(project, where.place).artSize;
    if (asset->data.empty() && shelf <= Shelf::Sprites)
        return shelf == Shelf::Walls ? IndexedImage::filled(side, side) : IndexedImage::transparent(side, side);
    if (shelf != Shelf::Fonts)
        return imageOfAsset(infoOf(shelf).kind, *asset, side);
    const auto font = decodeFont(asset->data.view());
    if (!font)
        return std::nullopt;
    const Glyph& glyph = font->glyphs[where.character];
    IndexedImage image{glyph.width, font->height, glyph.pixels, glyph.pixels};
    for (std::uint8_t& isInk : image.mask)
        isInk = isInk != 0 ? 1 : 0;
    return image;
}

Result<> storeDrawing(Project& project, const DrawnPlace& where, const IndexedImage& image, bool withTwin) {
    const AssetPlace place = where.place;
    const auto before = assetAt(project.set(), place);
    if (!before)
        return fail(fmt::format("there is no {}", describe(place)));
    WW_TRY(const Asset after, place.shelf == Shelf::Fonts ? withGlyph(*before, where.character, image)
                                                          : assetOfDrawing(place.shelf, image));
    const AssetPlace twinPlace{place.shelf, place.number + 1};
    if (const auto twin = withTwin && hasDarkTwin(place) ? assetAt(project.set(), twinPlace) : std::nullopt)
        replaceAsset(project, twinPlace, twinAfterEdit(*twin, *before, after, project.definitions().palette));
    replaceAsset(project, place, after);
    return {};
}

Result<> recolourAsset(Project& project, AssetPlace place, const ColourMap& map) {
    const Asset asset = assetAt(project.set(), place).value_or(Asset());
    const auto image = imageOfAsset(infoOf(place.shelf).kind, asset, formatAt(project, {}).artSize);
    if (!image || recoloured(*image, map) == *image)
        return {};
    WW_TRY(Asset changed, assetOfDrawing(place.shelf, recoloured(*image, map)));
    storeAsset(project, place, std::move(changed));
    return {};
}

Result<> remapArt(Project& project, const Palette& before) {
    const ColourMap map = mapBetween(before, project.definitions().palette);
    for (const Shelf shelf : {Shelf::Walls, Shelf::Sprites, Shelf::Pictures, Shelf::Tiles}) {
        for (const auto& [number, asset] : assetsOn(project.set(), shelf)) {
            if (shelf != Shelf::Pictures || !ownPaletteOf(project.set(), number))
                WW_CHECK(recolourAsset(project, {shelf, number}, map));
        }
    }
    std::vector<WantedField> colours;
    for (const int slot : project.set().usedSlots()) {
        const EntryKey key{.list = EntryList::Levels, .number = slot};
        const LevelDef& level = project.definitions().level(slot);
        colours.push_back({key, "ceiling", int{map[level.ceiling]}});
        colours.push_back({key, "floor", int{map[level.floor]}});
    }
    return setFields(project, colours);
}

}  // namespace ww
