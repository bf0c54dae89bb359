#include "editor/maptools/stamp_tool.h"

#include "editor/maptools/picker_tool.h"
#include "editor/maptools/previews.h"
#include "editor/workbench/workbench.h"

#include <QKeyEvent>

namespace ww {

StampTool::StampTool(Workbench& bench, SelectionEditor& editor, const DrawingOptions& options)
    : QObject(&bench), m_bench(bench), m_editor(editor), m_options(options) {}

void StampTool::setToolActions(QAction& own, QAction& select) {
    m_action = &own;
    m_select = &select;
}

void StampTool::hold(Stamp stamp, Use use) {
    m_action->setChecked(true);
    m_stamp = std::move(stamp);
    m_use = use;
    m_pointed = m_bench.mapView().tileUnderPointer();
    m_bench.mapView().setFocus();
    m_bench.mapView().redraw();
}

void StampTool::turn(Turn turn) {
    if (m_stamp)
        m_stamp = turnedStamp(*m_stamp, m_bench.document().definitions(), turn);
    m_bench.mapView().redraw();
}

void StampTool::activate() {
    m_use = Use::Repeatedly;
    if (!m_bench.drawing().selection().empty())
        m_stamp = m_editor.copy();
}

void StampTool::press(const ToolEvent& event) {
    m_pointed = event.tile;
    m_pressed = !asksToPick(event);
    if (!m_pressed)
        pickBrush(m_bench, event);
}

void StampTool::release(const ToolEvent& event) {
    if (!std::exchange(m_pressed, false))
        return;
    if (event.button == Qt::RightButton) {
        m_select->setChecked(true);
    } else if (!m_stamp) {
        m_bench.showStatus(tr("Select some tiles first, or choose a stamp in the Stamps panel."));
    } else if (m_use == Use::Once && !event.modifiers.testFlag(Qt::ShiftModifier)) {
        m_editor.place(*m_stamp, cornerFor(event.tile));
        m_select->setChecked(true);
    } else {
        Document& document = m_bench.document();
        document.apply(pasteStamp(document.currentMap(), document.definitions(), *m_stamp, cornerFor(event.tile),
                                  m_options.assistance()),
                       tr("Stamp"));
    }
}

bool StampTool::keyPress(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape)
        return false;
    m_select->setChecked(true);
    return true;
}

void StampTool::paint(const MapCanvas& canvas) {
    if (!m_stamp || !m_pointed)
        return;
    const TilePos corner = cornerFor(*m_pointed);
    paintGhost(canvas, m_bench.document().pictures(), m_bench.mapView().look(),
               pasteStamp(canvas.map, canvas.definitions, *m_stamp, corner, m_options.assistance()));
    paintOutline(canvas, m_stamp->footprint(corner), Qt::white);
}

TilePos StampTool::cornerFor(TilePos pointed) const {
    const TilePos middle{m_stamp->tiles().width() / 2, m_stamp->tiles().height() / 2};
    return cornerWithin(m_bench.document().currentMap(), *m_stamp, pointed - middle);
}

}  // namespace ww
