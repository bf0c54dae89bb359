#include "tools/transfer/tilesets.h"

#include "engine/art/sketch.h"
#include "formats/exchange/sheets.h"

#include <set>

namespace ww {
namespace {

constexpr int kTilesetColumns = 16;
constexpr int kLeastRunOfCodes = 256;
constexpr int kLongestRunOfCodes = 1024;

IndexedImage atTileSize(const IndexedImage& image) {
    IndexedImage tile = IndexedImage::transparent(kTmxTileSide, kTmxTileSide);
    for (const auto [x, y] : TileRect{{0, 0}, {kTmxTileSide - 1, kTmxTileSide - 1}}) {
        const int fromX = x * image.width / kTmxTileSide;
        const int fromY = y * image.height / kTmxTileSide;
        if (image.isOpaque(fromX, fromY))
            tile.set(x, y, image.at(fromX, fromY));
    }
    return tile;
}

/// Dark, and different for neighbouring codes, so that areas can be told apart.
Rgb groundOfCode(Code code) {
    const auto level = [](int step) { return static_cast<std::uint8_t>(32 + 28 * (step % 3)); };
    return {level(code), level(code / 3), level(code / 9)};
}

IndexedImage signOfCode(const Palette& palette, Code code, Rgb ground, int inset) {
    Sketch sketch(palette, IndexedImage::transparent(kTmxTileSide, kTmxTileSide));
    sketch.box(0, inset, kTmxTileSide, kTmxTileSide - 2 * inset, ground);
    sketch.text(kTmxTileSide / 2, kTmxTileSide / 2 - 4, std::to_string(code), kInkSteel);
    return sketch.finish();
}

IndexedImage pictureOfObject(const GameArt& art, Code code) {
    const ObjectDef& object = art.definitions().object(code);
    const bool isMarker =
        object.kind == ObjectKind::Start || object.kind == ObjectKind::TurnPoint || object.kind == ObjectKind::Pushwall;
    if (object.sprite < 0 && !isMarker)
        return signOfCode(art.palette(), code, kInkBlack, kTmxTileSide / 2 - 6);
    Sketch sketch(art.palette(), isMarker ? IndexedImage::transparent(kTmxTileSide, kTmxTileSide)
                                          : atTileSize(art.object(code).image));
    constexpr int kMiddle = kTmxTileSide / 2;
    if (isMarker)
        sketch.oval(kMiddle - 7, kMiddle - 7, 14, 14,
                    object.kind == ObjectKind::Start       ? Rgb{0, 200, 0}
                    : object.kind == ObjectKind::TurnPoint ? kInkWhite
                                                           : kInkRed);
    if (object.facing != Direction::None) {
        const TilePos step = stepOf(object.facing);
        sketch.oval(kMiddle - 3 + step.x * (kMiddle - 4), kMiddle - 3 + step.y * (kMiddle - 4), 6, 6, kInkGold);
    }
    return sketch.finish();
}

IndexedImage pictureOfCode(const GameArt& art, Plane plane, Code code) {
    if (plane == Plane::Objects)
        return pictureOfObject(art, code);
    const TileDef& tile = art.definitions().tile(code);
    const bool hasArt = tile.kind == TileKind::Door || (tile.kind == TileKind::Wall && tile.page >= 0);
    if (plane != Plane::Walls || !hasArt)
        return signOfCode(art.palette(), code, groundOfCode(code), 0);
    IndexedImage picture = atTileSize(art.tile(code).image);
    if (tile.kind == TileKind::Door) {
        // Seen from above: a strip across the passage.
        for (const auto [x, y] : TileRect{{0, 0}, {kTmxTileSide - 1, kTmxTileSide - 1}}) {
            if (std::abs(2 * (tile.passage == Passage::EastWest ? x : y) + 1 - kTmxTileSide) > kTmxTileSide / 2)
                picture.set(x, y, 0);
        }
    }
    return picture;
}

}  // namespace

TmxTileset tilesetFor(const Definitions& definitions, const Map& map, int plane) {
    const auto defined = plane == 0   ? definitions.tileCodes()
                         : plane == 1 ? definitions.objectCodes()
                                      : std::vector<Code>();
    std::set<Code> codes(defined.begin(), defined.end());
    codes.insert(map.planes[plane].cells().begin(), map.planes[plane].cells().end());
    codes.erase(0);
    const auto pastRun = codes.upper_bound(kLongestRunOfCodes);
    const int run = std::max<int>(kLeastRunOfCodes, pastRun == codes.begin() ? 0 : *std::prev(pastRun));
    for (int code = 1; code <= run; ++code)
        codes.insert(static_cast<Code>(code));
    const int columns = codes.size() > 4096 ? 16 * kTilesetColumns : kTilesetColumns;
    for (int code = run + 1; codes.size() % columns != 0 && code <= 0xFFFF; ++code)
        codes.insert(static_cast<Code>(code));

    TmxTileset tileset{.columns = columns, .codes = {codes.begin(), codes.end()}};
    tileset.codes.resize((codes.size() + columns - 1) / columns * columns);
    for (const Code code : defined)
        tileset.names[code] = plane == 0 ? definitions.describeTile(code) : definitions.describeObject(code);
    return tileset;
}

IndexedImage drawTileset(const GameArt& art, const TmxTileset& tileset, int plane) {
    std::vector<IndexedImage> pictures;
    for (const Code code : tileset.codes)
        pictures.push_back(pictureOfCode(art, static_cast<Plane>(plane), code));
    IndexedImage sheet = sheetOfImages(pictures, tileset.columns);
    if (plane != 1) {
        sheet.mask.clear();
        return sheet;
    }
    // A PNG needs one index to spare for transparency, and sprites leave this one alone.
    std::ranges::replace(sheet.pixels, std::uint8_t{255}, std::uint8_t{0});
    return sheet;
}

}  // namespace ww
