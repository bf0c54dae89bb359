#include "editor/rooms/plan_tool.h"

#include "editor/maptools/picker_tool.h"
#include "editor/maptools/previews.h"
#include "editor/patrols/route_watch.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/marks.h"

namespace ww {
namespace {

QString remarksOn(const RoomPlan& plan) {
    QStringList sentences;
    if (!plan.overwritten.empty())
        sentences << QObject::tr("Tiles overwritten: %1.").arg(plan.overwritten.size());
    if (!plan.remark.empty())
        sentences << toQString(plan.remark);
    return sentences.join(' ');
}

/// What is lost shows through the hatching, as it was.
void paintOverwritten(const MapCanvas& canvas, TilePictures& pictures, MapLook look, const Map& before,
                      const TileSelection& tiles) {
    Edit back;
    QList<QRectF> rects;
    for (const TilePos tile : tiles) {
        back.set(canvas.map, Plane::Objects, tile, before.at(Plane::Objects, tile));
        rects << canvas.geometry.rectOf(tile);
    }
    paintGhost(canvas, pictures, look, back);
    fillRects(canvas.painter, rects, QBrush(QColor(kMarkAlarm), Qt::DiagCrossPattern));
    paintOutline(canvas, tiles, QColor(kMarkAlarm), withAlpha(QColor(kMarkAlarm), 70));
}

}  // namespace

PlanTool::PlanTool(const RoomBench& bench, Planner planner) : m_bench(bench), m_planner(std::move(planner)) {
    connect(&workbench().document(), &Document::shownMapChanged, this, &PlanTool::planAfresh);
    connect(&workbench().drawing(), &DrawingState::brushChanged, this, &PlanTool::planAfresh);
    connect(&bench.options, &DrawingOptions::changed, this, &PlanTool::planAfresh);
}

void PlanTool::press(const ToolEvent& event) {
    if (asksToPick(event)) {
        pickBrush(workbench(), event);
        return;
    }
    m_button = event.button;
    m_modifiers = event.modifiers;
    m_path = {event.tile};
    m_proposal.reset();
    workbench().document().beginStroke(proposal().label);
    workbench().document().replaceStroke(proposal().plan ? proposal().plan->edit : Edit());
}

void PlanTool::drag(const ToolEvent& event) {
    if (!isDragging() || (event.tile == m_path.back() && event.modifiers == m_modifiers))
        return;
    const TileList crossed = lineTiles(m_path.back(), event.tile);
    for (const TilePos tile : std::span(crossed).subspan(1)) {
        // Going back over the path takes it back.
        m_path.erase(std::ranges::find(m_path, tile), m_path.end());
        m_path.push_back(tile);
    }
    m_modifiers = event.modifiers;
    m_proposal.reset();
    workbench().document().replaceStroke(proposal().plan ? proposal().plan->edit : Edit());
}

void PlanTool::release(const ToolEvent& event) {
    if (!isDragging())
        return;
    drag(event);
    const Proposal last = proposal();
    const bool wasEnded = !workbench().document().isStroking();
    cancel();
    if (!wasEnded)
        carryOut(last);
    m_restingOn = event.tile;
}

bool PlanTool::carryOut(const Proposal& proposal) {
    if (!proposal.plan) {
        workbench().showStatus(sentenceOf(proposal.plan.error()));
        return false;
    }
    m_bench.routes.noteMoves(proposal.plan->moved);
    workbench().document().apply(proposal.plan->edit, proposal.label);
    if (const QString remarks = remarksOn(*proposal.plan); !remarks.isEmpty())
        workbench().showStatus(remarks);
    return true;
}

void PlanTool::cancel() {
    if (std::exchange(m_button, Qt::NoButton) != Qt::NoButton)
        workbench().document().cancelStroke();
    leave();
}

void PlanTool::hover(const ToolEvent& event) {
    if (m_restingOn != event.tile)
        m_restingOn.reset();
    const TileList path = event.onMap ? TileList{event.tile} : TileList{};
    if (std::exchange(m_path, path) != path || m_modifiers != event.modifiers)
        m_proposal.reset();
    m_modifiers = event.modifiers;
}

void PlanTool::leave() {
    if (isDragging())
        return;
    m_path.clear();
    m_proposal.reset();
}

void PlanTool::paint(const MapCanvas& canvas) {
    if (m_path.empty() || (m_restingOn && !isDragging()))
        return;
    const auto& [label, plan, showsSize] = proposal();
    const TilePos pointed = m_path.back();
    if (!plan) {
        drawSign(canvas.painter, canvas.geometry.centreOf(pointed), markSize(canvas.geometry) + 2, Sign::Refused);
        drawCaption(canvas, pointed, sentenceOf(plan.error()), QColor(kMarkAlarm));
        return;
    }
    Document& document = workbench().document();
    const MapLook look = workbench().mapView().look();
    if (!isDragging())
        paintGhost(canvas, document.pictures(), look, plan->edit);
    const TileSelection built(plan->built.begin(), plan->built.end());
    paintOutline(canvas, built, Qt::white);
    paintOverwritten(canvas, document.pictures(), look, document.strokeBase(), plan->overwritten);
    if (const QString remarks = remarksOn(*plan); !remarks.isEmpty())
        drawCaption(canvas, pointed, remarks, QColor(kMarkCaution));
    else if (showsSize && isDragging())
        paintSizeLabel(canvas, pointed, boundsOf(built));
}

void PlanTool::planAfresh() {
    m_restingOn.reset();
    if (isDragging() || !m_proposal)
        return;
    m_proposal.reset();
    workbench().mapView().redraw();
}

const Proposal& PlanTool::proposal() {
    if (!m_proposal) {
        const Document& document = workbench().document();
        m_proposal = m_planner({document.strokeBase(), document.definitions(), m_path,
                                workbench().drawing().brush(m_button), m_bench.options.brushSize(), m_modifiers});
    }
    return *m_proposal;
}

}  // namespace ww
