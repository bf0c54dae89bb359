#include "editor/maptools/brush_tool.h"

#include "editor/maptools/picker_tool.h"
#include "editor/maptools/previews.h"
#include "editor/workbench/workbench.h"
#include "tools/routes/upkeep.h"

namespace ww {

BrushTool::BrushTool(Workbench& bench, const DrawingOptions& options, Shape shape, QString label)
    : m_bench(bench), m_options(options), m_shape(shape), m_label(std::move(label)) {
    connect(&bench.document(), &Document::shownMapChanged, this, &BrushTool::forgetGhost);
    connect(&bench.document(), &Document::currentMapChanged, this, [this] { m_previousEnd.reset(); });
    connect(&bench.drawing(), &DrawingState::brushChanged, this, &BrushTool::forgetGhost);
    connect(&bench.drawing(), &DrawingState::selectionChanged, this, &BrushTool::forgetGhost);
    connect(&options, &DrawingOptions::changed, this, &BrushTool::forgetGhost);
}

void BrushTool::press(const ToolEvent& event) {
    if (asksToPick(event)) {
        pickBrush(m_bench, event);
        return;
    }
    m_button = event.button;
    m_modifiers = event.modifiers;
    m_path = {event.tile};
    m_result.reset();
    m_bench.document().beginStroke(m_label);
    m_bench.document().replaceStroke(result().edit);
    if (!result().refusal.isEmpty())
        m_bench.showStatus(result().refusal);
}

void BrushTool::drag(const ToolEvent& event) {
    if (!isDrawing() || (event.tile == m_path.back() && event.modifiers == m_modifiers))
        return;
    const TileList crossed = lineTiles(m_path.back(), event.tile);
    m_path.insert(m_path.end(), crossed.begin() + 1, crossed.end());
    m_modifiers = event.modifiers;
    m_result.reset();
    m_bench.document().replaceStroke(result().edit);
}

void BrushTool::release(const ToolEvent& event) {
    if (!isDrawing())
        return;
    drag(event);
    m_bench.document().endStroke();
    m_button = Qt::NoButton;
    m_previousEnd = event.tile;
    m_resting = true;
    ++m_serial;
    leave();
}

void BrushTool::cancel() {
    if (std::exchange(m_button, Qt::NoButton) != Qt::NoButton)
        m_bench.document().cancelStroke();
    leave();
}

void BrushTool::hover(const ToolEvent& event) {
    m_resting = m_resting && event.tile == m_previousEnd;
    const TileList path = event.onMap ? TileList{event.tile} : TileList{};
    if (path != m_path || event.modifiers != m_modifiers)
        m_result.reset();
    m_path = path;
    m_modifiers = event.modifiers;
}

void BrushTool::leave() {
    if (isDrawing())
        return;
    m_path.clear();
    m_result.reset();
}

void BrushTool::paint(const MapCanvas& canvas) {
    if (m_path.empty())
        return;
    if (!isDrawing() && m_modifiers.testFlag(Qt::ControlModifier)) {
        paintOutline(canvas, {m_path.back()}, Qt::white);
        return;
    }
    const GestureResult& shown = result();
    if (!isDrawing() && !m_resting)
        paintGhost(canvas, m_bench.document().pictures(), m_bench.mapView().look(), shown.edit);
    const TileSelection outlined(shown.outlined.begin(), shown.outlined.end());
    paintOutline(canvas, outlined, Qt::white);
    if (isDrawing() && shown.showsSize && !outlined.empty())
        paintSizeLabel(canvas, m_path.back(), boundsOf(outlined));
}

const GestureResult& BrushTool::result() {
    if (!m_result) {
        m_result = m_shape({.map = m_bench.document().strokeBase(),
                            .game = m_bench.document().definitions(),
                            .options = m_options,
                            .selection = m_bench.drawing().selection(),
                            .brush = m_bench.drawing().brush(m_button),
                            .path = m_path,
                            .previousEnd = m_previousEnd,
                            .rightButton = m_button == Qt::RightButton,
                            .shift = m_modifiers.testFlag(Qt::ShiftModifier),
                            .serial = m_serial});
        if (m_options.assistance() == Assistance::Assisted)
            clearStrayArrows(m_bench.document().definitions(), m_bench.document().strokeBase(), m_result->edit);
    }
    return *m_result;
}

void BrushTool::forgetGhost() {
    m_resting = false;
    if (isDrawing() || !m_result)
        return;
    m_result.reset();
    m_bench.mapView().redraw();
}

}  // namespace ww
