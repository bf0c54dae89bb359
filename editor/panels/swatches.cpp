#include "editor/panels/swatches.h"

#include "editor/workbench/workbench.h"

#include <limits>

namespace ww {

QPixmap swatchOf(const Workbench& bench, const QWidget& widget, Plane plane, Code code, int size) {
    const double ratio = widget.devicePixelRatioF();
    QPixmap picture = QPixmap::fromImage(
        bench.document().pictures().swatch(plane, code, qRound(size * ratio), bench.mapView().look()));
    picture.setDevicePixelRatio(ratio);
    return picture;
}

std::vector<CatalogueEntry> catalogueFor(const Document& document, Plane plane, Assistance assistance) {
    const Definitions& game = document.definitions();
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
    for (Code code = 1; plane == Plane::Walls && game.tile(code).kind == TileKind::Wall; ++code) {
        if (document.art().hasTile(code))
            codes.insert(code);
    }
    return catalogueOf(game, plane, codes, assistance);
}

}  // namespace ww
