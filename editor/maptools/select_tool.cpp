#include "editor/maptools/select_tool.h"

#include "editor/maptools/picker_tool.h"
#include "editor/maptools/previews.h"
#include "editor/workbench/workbench.h"

#include <QKeyEvent>

namespace ww {

Direction directionOfArrowKey(int key) {
    switch (key) {
    case Qt::Key_Right: return Direction::East;
    case Qt::Key_Up: return Direction::North;
    case Qt::Key_Left: return Direction::West;
    case Qt::Key_Down: return Direction::South;
    default: return Direction::None;
    }
}

void SelectTool::press(const ToolEvent& event) {
    if (asksToPick(event)) {
        pickBrush(m_bench, event);
        return;
    }
    m_pressed = event.tile;
    m_before = m_bench.drawing().selection();
    if (event.button == Qt::RightButton)
        m_phase = Phase::Subtracting;
    else if (event.modifiers.testFlag(Qt::ShiftModifier))
        m_phase = Phase::Adding;
    else
        m_phase = m_before.contains(event.tile) ? Phase::Grabbed : Phase::Replacing;
    drag(event);
}

void SelectTool::doubleClick(const ToolEvent& event) {
    const Map& map = m_bench.document().currentMap();
    const Definitions& game = m_bench.document().definitions();
    press(event);
    if (m_phase == Phase::Idle || !event.onMap || game.tile(map.at(Plane::Walls, event.tile)).kind != TileKind::Floor)
        return;
    select(withEnclosingWalls(map, game, connectedTiles(map, game, Plane::Walls, event.tile)));
    m_phase = Phase::Idle;
}

void SelectTool::drag(const ToolEvent& event) {
    m_pointed = event.tile;
    if (m_phase == Phase::Grabbed && event.tile != m_pressed) {
        m_editor.beginMove(event.modifiers.testFlag(Qt::AltModifier));
        m_phase = Phase::Moving;
    }
    if (m_phase == Phase::Moving)
        m_editor.moveBy(event.tile - m_pressed);
    else if (m_phase != Phase::Idle && m_phase != Phase::Grabbed)
        select(tilesBetween(m_pressed, event.tile));
}

void SelectTool::release(const ToolEvent& event) {
    drag(event);
    if (m_phase == Phase::Moving)
        m_editor.endMove();
    else if (m_phase == Phase::Grabbed)
        select(tilesBetween(m_pressed, event.tile));
    m_phase = Phase::Idle;
}

void SelectTool::cancel() {
    if (m_phase == Phase::Moving)
        m_editor.cancelMove();
    else if (m_phase != Phase::Idle)
        m_bench.drawing().setSelection(m_before);
    m_phase = Phase::Idle;
}

bool SelectTool::keyPress(const QKeyEvent& event) {
    if (m_phase != Phase::Idle || m_bench.drawing().selection().empty())
        return false;
    if (event.key() == Qt::Key_Escape) {
        m_bench.drawing().setSelection({});
        return true;
    }
    const Direction way = directionOfArrowKey(event.key());
    if (way == Direction::None)
        return false;
    m_editor.beginMove(false);
    m_editor.moveBy(stepOf(way));
    m_editor.endMove();
    return true;
}

void SelectTool::paint(const MapCanvas& canvas) {
    if (!m_pointed)
        return;
    if (m_phase == Phase::Idle && !m_bench.drawing().selection().contains(*m_pointed))
        paintOutline(canvas, tilesBetween(*m_pointed, *m_pointed), Qt::white);
    else if (m_method == Method::Rectangle && m_phase != Phase::Idle && m_phase != Phase::Moving &&
             *m_pointed != m_pressed)
        paintSizeLabel(canvas, *m_pointed, boundsOf(tilesBetween(m_pressed, *m_pointed)));
}

QCursor SelectTool::cursor() const {
    const bool overSelection = m_pointed && m_bench.drawing().selection().contains(*m_pointed);
    return m_phase == Phase::Moving || (m_phase == Phase::Idle && overSelection) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

TileSelection SelectTool::tilesBetween(TilePos from, TilePos to) const {
    const Map& map = m_bench.document().currentMap();
    if (m_method == Method::Rectangle) {
        const TileList tiles = rectangleTiles(TileRect::spanning(from, to).clippedTo(map.tiles()));
        return {tiles.begin(), tiles.end()};
    }
    if (!map.contains(to))
        return {};
    Plane plane = m_options.selectedPlane().value_or(topPlaneAt(map, to));
    if (static_cast<int>(plane) >= map.planeCount())
        plane = Plane::Walls;
    return m_method == Method::Wand ? connectedTiles(map, m_bench.document().definitions(), plane, to)
                                    : tilesWithCode(map, plane, map.at(plane, to));
}

void SelectTool::select(TileSelection tiles) {
    if (m_phase == Phase::Adding) {
        tiles.insert(m_before.begin(), m_before.end());
    } else if (m_phase == Phase::Subtracting) {
        TileSelection rest = m_before;
        std::erase_if(rest, [&](TilePos pos) { return tiles.contains(pos); });
        tiles = std::move(rest);
    }
    m_bench.drawing().setSelection(std::move(tiles));
}

}  // namespace ww
