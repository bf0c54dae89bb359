#include "editor/panels/swatches.h"

#include "editor/workbench/workbench.h"

#include <limits>

namespace ww {
namespace {

std::set<Code> codesInUse(const Document& document, Plane plane) {
    std::vector<std::uint8_t> used(std::numeric_limits<Code>::max() + 1);
    for (const MapId id : document.mapIds()) {
        const Map& map = document.map(id);
        if (static_cast<int>(plane) >= map.planeCount())
            continue;
        for (const Code code : map.plane(plane).cells())
            used[code] = 1;
    }
    std::set<Code> codes;
    for (auto found = used.begin(); (found = std::find(found, used.end(), 1)) != used.end(); ++found)
        codes.insert(static_cast<Code>(found - used.begin()));
    return codes;
}

}  // namespace

QPixmap swatchOf(const Workbench& bench, const QWidget& widget, Plane plane, Code code, int size) {
    return swatchOf(bench, widget, {plane, code}, size);
}

QPixmap swatchOf(const Workbench& bench, const QWidget& widget, const Brush& brush, int size) {
    const double ratio = widget.devicePixelRatioF();
    const int pixels = qRound(size * ratio);
    TilePictures& pictures = bench.document().pictures();
    // One byte of a wall or object is only a number, as the codes of a further plane are.
    const Plane plane = brush.part == CellPart::Whole ? brush.plane : Plane::Flats;
    QPixmap picture = QPixmap::fromImage(
        brush.paintsFlats() ? pictures.flat(pictures.definitions().pageOfFlat(brush.part, brush.code), pixels)
                            : pictures.swatch(plane, brush.code, pixels, bench.mapView().look()));
    picture.setDevicePixelRatio(ratio);
    return picture;
}

std::string brushTitle(const Document& document, const Brush& brush) {
    if (!brush.paintsFlats())
        return describeBrush(document.definitions(), brush);
    return (brush.part == kFloorByte ? "Floor: " : "Ceiling: ") + document.flatNames().of(brush.code);
}

std::vector<CatalogueEntry> catalogueOfByte(const Document& document, Plane plane, CellPart part) {
    std::set<Code> used{0};
    for (const Code cell : codesInUse(document, plane)) {
        used.insert(codeIn(cell, part));
        // A floor's picture will do for a ceiling.
        if (plane == Plane::Flats)
            used.insert({codeIn(cell, kFloorByte), codeIn(cell, kCeilingByte)});
    }
    if (plane == Plane::Flats) {
        const GameArt& art = document.art();
        const bool hasOwnArt = document.project().set().swap.has_value();
        std::set<Code> pages;
        for (Code page = 1; page <= largestCodeIn(part); ++page) {
            if (art.definitions().flats ? art.definitions().pageOfFlat(part, page) != 0
                : hasOwnArt             ? art.hasWallPage(page)
                                        : !art.wallPage(page).isStandIn)
                pages.insert(page);
        }
        return catalogueOfFlats(document.flatNames(), part, used, pages);
    }
    std::vector<CatalogueEntry> entries;
    entries.reserve(used.size());
    for (const Code code : used)
        entries.push_back(
            {plane, code, brushTitle(document, {.plane = plane, .code = code, .part = part}), "Codes", part});
    return entries;
}

std::vector<CatalogueEntry> catalogueFor(const Document& document, Plane plane, Assistance assistance) {
    const Definitions& game = document.definitions();
    std::set<Code> codes = codesInUse(document, plane);
    for (Code code = 1; plane == Plane::Walls && game.tile(code).kind == TileKind::Wall; ++code) {
        if (document.art().hasTile(code))
            codes.insert(code);
    }
    return catalogueOf(game, plane, codes, assistance);
}

}  // namespace ww
