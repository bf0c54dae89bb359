#pragma once

#include <QPoint>

#include <optional>

class QMouseEvent;
class QWidget;

namespace ww {

/// Measures the mouse's sideways travel over a widget. It holds the pointer inside where the platform allows that,
/// and elsewhere, as on Wayland, follows drags.
class MouseLook {
public:
    explicit MouseLook(QWidget& widget) : m_widget(widget) {}
    ~MouseLook() { setActive(false); }
    MouseLook(const MouseLook&) = delete;
    MouseLook& operator=(const MouseLook&) = delete;

    [[nodiscard]] static bool canHoldPointer();

    /// Afterwards the pointer is back where it was.
    void setActive(bool active);
    [[nodiscard]] bool isActive() const { return m_active; }
    /// The pixels to the right that this move adds.
    [[nodiscard]] double travelOf(const QMouseEvent& event);

private:
    void warpToMiddle();

    QWidget& m_widget;
    bool m_active = false;
    QPoint m_home;
    std::optional<QPointF> m_last;
    std::optional<QPoint> m_warpingTo;
};

}  // namespace ww
