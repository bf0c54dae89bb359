#include "editor/rooms/arrange_tool.h"

#include "editor/maptools/previews.h"
#include "editor/maptools/select_tool.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/marks.h"
#include "tools/rooms/room_moves.h"
#include "tools/rooms/things.h"
#include "tools/routes/upkeep.h"

#include <QKeyEvent>

namespace ww {

ArrangeTool::ArrangeTool(const RoomBench& bench)
    : PlanTool(bench, [this](const RoomGesture& gesture) { return propose(gesture); }) {
    connect(&workbench().document(), &Document::currentMapChanged, this,
            [this] { m_chosen = m_lastFloor = std::nullopt; });
    connect(&workbench().document(), &Document::shownMapChanged, this, [this] {
        if (!isDragging()) {
            m_pointed.reset();
            m_grip.reset();
        }
    });
}

void ArrangeTool::deactivate() {
    m_chosen.reset();
    m_grip.reset();
    PlanTool::deactivate();
}

void ArrangeTool::press(const ToolEvent& event) {
    hover(event);
    PlanTool::press(event);
}

void ArrangeTool::release(const ToolEvent& event) {
    const auto pressed = m_pointed;
    const bool holdsRoom = pressed && ground().isBareFloor(*pressed);
    const auto grip = m_grip;
    const int stepsBefore = workbench().document().undoStack().index();
    PlanTool::release(event);
    const bool hasMoved = workbench().document().undoStack().index() != stepsBefore;
    if (holdsRoom) {
        m_chosen = hasMoved ? event.tile : *pressed;
    } else if (grip) {
        m_chosen = grip->tile;
        for (const Direction side : hasMoved ? grip->sides : std::vector<Direction>{})
            m_chosen = *m_chosen + stepsOf(side, distanceAlong(side, event.tile - *pressed));
    }
}

void ArrangeTool::hover(const ToolEvent& event) {
    if (std::exchange(m_pointed, event.tile) != event.tile) {
        if (ground().isOpen(event.tile))
            m_lastFloor = event.tile;
        m_grip = gripAt(event.tile);
    }
    PlanTool::hover(event);
}

bool ArrangeTool::keyPress(const QKeyEvent& event) {
    if (!m_chosen || isDragging())
        return false;
    if (event.key() == Qt::Key_Escape) {
        m_chosen.reset();
        return true;
    }
    const Direction way = directionOfArrowKey(event.key());
    if (way == Direction::None)
        return false;
    if (carryOut({tr("Move a room"), moveRoom(ground().map, ground().game, *m_chosen, stepOf(way))}))
        m_chosen = *m_chosen + stepOf(way);
    return true;
}

void ArrangeTool::paint(const MapCanvas& canvas) {
    if (!isDragging() && m_chosen && ground().isOpen(*m_chosen)) {
        const TileList floor = findRoom(ground(), *m_chosen).floorWithAnnexes();
        paintOutline(canvas, {floor.begin(), floor.end()}, QColor(kMarkChosen), withAlpha(QColor(kMarkChosen), 40));
    }
    PlanTool::paint(canvas);
    if (isDragging() || !m_grip || !workbench().mapView().tileUnderPointer())
        return;
    const RoomShape room = findRoom(ground(), m_grip->tile);
    TileSelection walls{*m_pointed};
    for (const Direction side : m_grip->sides) {
        for (const TilePos tile : findEdge(room, m_grip->tile, side).row)
            walls.insert(tile + stepOf(side));
    }
    paintOutline(canvas, walls, QColor(kMarkChosen), withAlpha(QColor(kMarkChosen), 150));
}

QCursor ArrangeTool::cursor() const {
    if (!m_grip)
        return m_pointed && ground().isPassable(*m_pointed) ? Qt::SizeAllCursor : Qt::ArrowCursor;
    TilePos out;
    for (const Direction side : m_grip->sides)
        out = out + stepOf(side);
    if (out.x == 0 || out.y == 0)
        return out.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return out.x == out.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

Proposal ArrangeTool::propose(const RoomGesture& gesture) const {
    const TilePos offset = gesture.to() - gesture.from();
    if (holdsThing(gesture.map, gesture.game, gesture.from())) {
        const bool copies = gesture.modifiers.testFlag(Qt::AltModifier);
        auto plan = moveThing(gesture.map, gesture.game, gesture.from(), gesture.to(), copies);
        if (plan)
            faceAlongRoute(gesture.game, gesture.map, plan->edit);
        return {copies ? tr("Duplicate") : tr("Move"), std::move(plan)};
    }
    if (m_grip)
        return {tr("Resize a room"), resizeRoom(gesture.map, gesture.game, *m_grip, offset), true};
    if (!ground().isOpen(gesture.from()))
        return {};
    return {tr("Move a room"), moveRoom(gesture.map, gesture.game, gesture.from(), offset)};
}

Ground ArrangeTool::ground() const {
    return {workbench().document().strokeBase(), workbench().document().definitions()};
}

std::optional<RoomGrip> ArrangeTool::gripAt(TilePos wall) const {
    const std::vector<RoomGrip> grips = gripsAt(ground(), wall);
    if (grips.empty() || holdsThing(ground().map, ground().game, wall))
        return std::nullopt;
    for (const std::optional<TilePos>& tile : {m_chosen, m_lastFloor}) {
        const TileMask space = ground().spaceAt(tile.value_or(wall));
        const auto own = std::ranges::find_if(grips, [&](const RoomGrip& grip) { return space.has(grip.tile); });
        if (own != grips.end())
            return *own;
    }
    return grips.front();
}

}  // namespace ww
