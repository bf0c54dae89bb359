#include "editor/maptools/picker_tool.h"

#include "editor/maptools/previews.h"
#include "editor/workbench/workbench.h"

namespace ww {

void pickBrush(Workbench& bench, const ToolEvent& event) {
    if (!event.onMap)
        return;
    const Map& map = bench.document().currentMap();
    Plane plane = bench.drawing().brush(event.button).plane;
    if (plane <= Plane::Objects || static_cast<int>(plane) >= map.planeCount())
        plane = event.modifiers.testFlag(Qt::ShiftModifier) ? Plane::Walls : topPlaneAt(map, event.tile);
    bench.drawing().setBrush(event.button, brushAt(map, bench.document().definitions(), plane, event.tile));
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
