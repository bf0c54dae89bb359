#pragma once

#include "editor/play/mouse_look.h"
#include "engine/render/coloured_image.h"
#include "engine/session/controls.h"
#include "engine/session/display.h"

#include <QWidget>

namespace ww {

class PlayController;

/// Shows the game and takes its keys and mouse. The game pauses when the focus goes elsewhere, unless it is a
/// recording, and a click goes on. Tab frees the pointer without pausing.
class GameView : public QWidget {
    Q_OBJECT

public:
    explicit GameView(PlayController& controller, QWidget* parent = nullptr);

    /// Takes the focus and the pointer.
    void engage();
    [[nodiscard]] QSize sizeHint() const override { return {640, 480}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] bool isBeingPlayed() const;
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const;
    [[nodiscard]] QString hint() const;
    void send(const KeyChange& change);
    void updatePointer();

    PlayController& m_controller;
    Display m_display;
    ColouredImage m_picture;
    MouseLook m_look{*this};
    bool m_pointerFreed = false;
    int m_wheelRemainder = 0;
};

}  // namespace ww
