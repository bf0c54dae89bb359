// The half of MapView that turns mouse and keys into panning, zooming and calls of the tool.

#include "editor/mapview/map_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

namespace ww {
namespace {

Qt::KeyboardModifier modifierOfKey(int key) {
    switch (key) {
    case Qt::Key_Shift: return Qt::ShiftModifier;
    case Qt::Key_Control: return Qt::ControlModifier;
    case Qt::Key_Alt: return Qt::AltModifier;
    default: return Qt::NoModifier;
    }
}

/// A list or button keeps the focus after a click, and would swallow the Space of a pan. Text being typed and the
/// running game must keep theirs.
bool holdsFocusIdly(const QWidget* widget) {
    return qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const QAbstractButton*>(widget);
}

}  // namespace

void MapView::setTool(MapTool* tool) {
    if (tool == m_tool)
        return;
    cancelGesture();
    if (m_tool)
        m_tool->deactivate();
    m_tool = tool;
    if (m_tool)
        m_tool->activate();
    trackPointer();
    redraw();
}

bool MapView::cancelGesture() {
    if (std::exchange(m_gestureButton, Qt::NoButton) == Qt::NoButton)
        return false;
    m_edgeScroll.stop();
    m_tool->cancel();
    redraw();
    return true;
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_gestureButton != Qt::NoButton &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

bool MapView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && m_gestureButton == Qt::NoButton && m_panButton == Qt::NoButton) {
        m_pointer.reset();
        if (m_tool)
            m_tool->leave();
        trackPointer();
        redraw();
    }
    // Only a column that grows moves the map, so that dismissing a card does not.
    if (event->type() == QEvent::LayoutRequest && m_gestureButton == Qt::NoButton && takenByColumn() > m_fittedColumn)
        refit();
    return QAbstractScrollArea::viewportEvent(event);
}

void MapView::wheelEvent(QWheelEvent* event) {
    m_pointer = event->position();
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y())) {
        panBy(QPointF(turn.x() / 2.0, 0));
        return;
    }
    // Touchpads and free wheels send fractions of a notch.
    m_wheelRemainder += turn.y();
    const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
    if (steps != 0)
        zoomAround(event->position(), tileSizeAfter(steps));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    beginGesture(*event, false);
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    beginGesture(*event, true);
}

void MapView::beginGesture(const QMouseEvent& event, bool isDoubleClick) {
    const Qt::MouseButton button = event.button();
    m_modifiers = event.modifiers();
    m_pointer = event.position();
    trackPointer();
    if (button == Qt::MiddleButton || (button == Qt::LeftButton && m_spaceHeld)) {
        m_panButton = button;
    } else if (m_tool && (button == Qt::LeftButton || button == Qt::RightButton) && !cancelGesture()) {
        m_gestureButton = button;
        m_edgeScroll.start();
        if (isDoubleClick)
            m_tool->doubleClick(toolEvent());
        else
            m_tool->press(toolEvent());
    }
    updateCursor();
    redraw();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (isActiveWindow() && holdsFocusIdly(QApplication::focusWidget()))
        setFocus(Qt::MouseFocusReason);
    m_modifiers = event->modifiers();
    const QPointF moved = event->position() - m_pointer.value_or(event->position());
    m_pointer = event->position();
    if (m_panButton != Qt::NoButton)
        panBy(moved);
    else
        trackPointer();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    m_modifiers = event->modifiers();
    m_pointer = event->position();
    if (event->button() == m_panButton) {
        m_panButton = Qt::NoButton;
    } else if (event->button() == m_gestureButton) {
        const ToolEvent last = toolEvent();
        m_gestureButton = Qt::NoButton;
        m_edgeScroll.stop();
        m_tool->release(last);
    }
    trackPointer();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (const auto modifier = modifierOfKey(event->key())) {
        m_modifiers |= modifier;
        trackPointer();
    } else if ((event->key() != Qt::Key_Escape || !cancelGesture()) && (!m_tool || !m_tool->keyPress(*event))) {
        QAbstractScrollArea::keyPressEvent(event);
    }
    updateCursor();
    redraw();
}

void MapView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        updateCursor();
    } else if (const auto modifier = modifierOfKey(event->key())) {
        m_modifiers.setFlag(modifier, false);
        trackPointer();
    }
}

void MapView::focusOutEvent(QFocusEvent* event) {
    m_spaceHeld = false;
    m_panButton = Qt::NoButton;
    // Another window will get the release.
    if (event->reason() == Qt::ActiveWindowFocusReason || event->reason() == Qt::PopupFocusReason)
        cancelGesture();
    updateCursor();
    QAbstractScrollArea::focusOutEvent(event);
}

void MapView::trackPointer() {
    std::optional<TilePos> tile;
    if (m_pointer) {
        const ToolEvent event = toolEvent();
        if (event.onMap)
            tile = event.tile;
        if (m_tool && m_gestureButton != Qt::NoButton)
            m_tool->drag(event);
        else if (m_tool)
            m_tool->hover(event);
        redraw();
    }
    updateCursor();
    if (std::exchange(m_pointedTile, tile) != tile)
        emit pointedTileChanged();
}

void MapView::scrollTowardsPointer() {
    if (!m_pointer || (m_camera.fitted && !m_camera.part))
        return;
    const QPointF inside(std::clamp<double>(m_pointer->x(), 0, viewport()->width()),
                         std::clamp<double>(m_pointer->y(), 0, viewport()->height()));
    if (inside != *m_pointer)
        panBy((inside - *m_pointer) / 3);
}

void MapView::updateCursor() {
    QCursor cursor = m_tool ? m_tool->cursor() : QCursor();
    if (m_panButton != Qt::NoButton)
        cursor = Qt::ClosedHandCursor;
    else if (m_spaceHeld)
        cursor = Qt::OpenHandCursor;
    if (viewport()->cursor() != cursor)
        viewport()->setCursor(cursor);
}

ToolEvent MapView::toolEvent() const {
    const MapGeometry geometry = mapGeometry();
    const TilePos tile = geometry.tileAt(*m_pointer);
    return {tile, geometry.inTiles(*m_pointer), m_shownTiles.contains(tile), m_gestureButton, m_modifiers};
}

}  // namespace ww
