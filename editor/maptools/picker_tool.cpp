#include "editor/maptools/picker_tool.h"

#include "editor/maptools/previews.h"
#include "editor/workbench/workbench.h"

namespace ww {

void pickBrush(Workbench& bench, const ToolEvent& event) {
    if (!event.onMap)
        return;
    const Map& map = bench.document().currentMap();
    const Definitions& game = bench.document().definitions();
    const Brush held = bench.drawing().brush(event.button);
    const bool keepsPlane = (held.plane > Plane::Objects || held.part != CellPart::Whole) &&
                            static_cast<int>(held.plane) < map.planeCount();
    const Plane top = event.modifiers.testFlag(Qt::ShiftModifier) ? Plane::Walls : topPlaneAt(map, event.tile);
    // A wall's flat cannot be seen, so it is the wall that is meant.
    const bool isHidden = held.paintsFlats() && game.tile(map.at(Plane::Walls, event.tile)).kind == TileKind::Wall;
    bench.drawing().setBrush(event.button, keepsPlane && !isHidden
                                               ? brushAt(map, game, held.plane, event.tile, held.part)
                                               : brushAt(map, game, top, event.tile));
}

void PickerTool::drag(const ToolEvent& event) {
    m_tile = event.tile;
    pickBrush(m_bench, event);
}

void PickerTool::paint(const MapCanvas& canvas) {
    if (m_tile)
        paintOutline(canvas, {*m_tile}, Qt::white);
}

}  // namespace ww
