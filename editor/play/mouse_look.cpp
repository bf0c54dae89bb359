#include "editor/play/mouse_look.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QWidget>

#include <utility>

namespace ww {

bool MouseLook::canHoldPointer() {
    const QString platform = QGuiApplication::platformName();
    return platform == "xcb" || platform == "windows" || platform == "cocoa";
}

void MouseLook::setActive(bool active) {
    if (active == std::exchange(m_active, active))
        return;
    m_last.reset();
    m_warpingTo.reset();
    if (!canHoldPointer())
        return;
    if (active) {
        m_home = QCursor::pos();
        m_widget.grabMouse(Qt::BlankCursor);
        warpToMiddle();
    } else {
        m_widget.releaseMouse();
        QCursor::setPos(m_home);
    }
}

double MouseLook::travelOf(const QMouseEvent& event) {
    const QPointF position = event.globalPosition();
    const std::optional<QPointF> last = std::exchange(m_last, position);
    if (!m_active)
        return 0;
    if (!canHoldPointer())
        return last && event.buttons() != Qt::NoButton ? position.x() - last->x() : 0;

    // Moves from before a warp may still arrive, and Qt may merge the warp's own event with a later one. So the warp
    // has happened once a position is nearer to its target than to the last.
    QPointF from = last.value_or(position);
    if (m_warpingTo && (!last || (position - *m_warpingTo).manhattanLength() <= (position - from).manhattanLength())) {
        m_warpingTo.reset();
        from = last ? QPointF(m_widget.mapToGlobal(m_widget.rect().center())) : position;
    }
    constexpr int kRoam = 60;
    if (!m_warpingTo && (event.position() - m_widget.rect().center()).manhattanLength() > kRoam)
        warpToMiddle();
    return position.x() - from.x();
}

void MouseLook::warpToMiddle() {
    m_warpingTo = m_widget.mapToGlobal(m_widget.rect().center());
    QCursor::setPos(*m_warpingTo);
}

}  // namespace ww
