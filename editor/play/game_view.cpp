#include "editor/play/game_view.h"

#include "editor/play/key_names.h"
#include "editor/play/play_controller.h"
#include "editor/workbench/coloured_picture.h"

#include <QKeyEvent>
#include <QPainter>

namespace ww {
namespace {

void drawHint(QPainter& painter, const QRect& area, const QString& text) {
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width() - 24);
    QRect plate = painter.fontMetrics().boundingRect(shown).adjusted(-10, -4, 10, 4);
    plate.moveCenter({area.center().x(), area.top() + plate.height()});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 190));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, shown);
}

}  // namespace

GameView::GameView(PlayController& controller, QWidget* parent) : QWidget(parent), m_controller(controller) {
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&controller, &PlayController::stopped, this, &GameView::updatePointer);
    connect(&controller, &PlayController::changed, this, [this] {
        updatePointer();
        update();
    });
    connect(&controller, &PlayController::pausedChanged, this, [this] {
        if (isBeingPlayed())
            engage();
    });
}

void GameView::engage() {
    m_pointerFreed = false;
    setFocus();
    updatePointer();
}

bool GameView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && isBeingPlayed()) {
        // QWidget would move the focus on Tab.
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    return QWidget::event(event);
}

void GameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Session* session = m_controller.session();
    if (!session) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    const double density = devicePixelRatioF();
    const QSize pixels = size() * density;
    const DisplayFrame& frame = m_display.draw(*session, pixels.width(), pixels.height());
    m_picture.update(frame.image, frame.palette);

    const QRect place(frame.place.x, frame.place.y, frame.place.width, frame.place.height);
    if (place.size() != pixels)
        painter.fillRect(rect(), Qt::black);
    painter.drawImage(QRectF(QPointF(place.topLeft()) / density, QSizeF(place.size()) / density),
                      borrowedPicture(m_picture));
    if (const QString text = hint(); !text.isEmpty())
        drawHint(painter, rect(), text);
}

void GameView::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    const std::string key = keyNameOf(*event);
    if (event->key() == Qt::Key_Tab && !m_controller.settings().controls.bindings.controlOf(key)) {
        m_pointerFreed = !m_pointerFreed;
        updatePointer();
    } else if (!key.empty()) {
        send({key, true});
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        send({keyNameOf(*event), false});
}

void GameView::mousePressEvent(QMouseEvent* event) {
    const Session* session = m_controller.session();
    if (!session)
        return;
    // Where the pointer cannot be held, the left button drags to look, and must not fire as well.
    const bool looks = !MouseLook::canHoldPointer() && event->button() == Qt::LeftButton;
    if (session->isPaused())
        m_controller.setPaused(false);
    else if (m_pointerFreed)
        engage();
    else if (!looks)
        send({keyNameOf(event->button()), true});
    (void)m_look.travelOf(*event);
}

void GameView::mouseReleaseEvent(QMouseEvent* event) {
    send({keyNameOf(event->button()), false});
}

void GameView::mouseMoveEvent(QMouseEvent* event) {
    m_controller.moveMouse(m_look.travelOf(*event));
}

void GameView::wheelEvent(QWheelEvent* event) {
    m_wheelRemainder += event->angleDelta().y();
    if (std::abs(m_wheelRemainder) < QWheelEvent::DefaultDeltasPerStep)
        return;
    const std::string key(std::exchange(m_wheelRemainder, 0) > 0 ? kWheelUp : kWheelDown);
    send({key, true});
    send({key, false});
}

void GameView::focusInEvent(QFocusEvent* /*event*/) {
    updatePointer();
}

void GameView::focusOutEvent(QFocusEvent* event) {
    const bool toMenu = event->reason() == Qt::PopupFocusReason || event->reason() == Qt::MenuBarFocusReason;
    m_pointerFreed = true;
    m_controller.change([&](Session& session) {
        session.controls().releaseAll();
        if (!toMenu && !session.isWatching())
            session.setPaused(true);
    });
}

bool GameView::isBeingPlayed() const {
    const Session* session = m_controller.session();
    return session && !session->isPaused() && !session->isWatching();
}

bool GameView::wantsKey(const QKeyEvent& event) const {
    const auto control = m_controller.settings().controls.bindings.controlOf(keyNameOf(event));
    // While playing, Ctrl+S is firing in retreat, and a slip onto Ctrl+Q must not quit.
    if (isBeingPlayed())
        return control || (event.key() != Qt::Key_Escape && (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35));
    return control && (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
}

QString GameView::hint() const {
    const Session& session = *m_controller.session();
    if (session.isPaused()) {
        const bool rewound = session.run().moment() < session.run().timeline().last() && !session.isWatching();
        return rewound ? tr("Rewound. Click to play on from here.") : tr("Paused. Click to play on.");
    }
    if (session.sequence().isOver())
        return tr("Rewind, or go back to editing with Esc.");
    if (session.sequence().phase() == Phase::Tally)
        return tr("Press a key to go on.");
    if (session.isWatching())
        return tr("Watching a recording. Esc stops.");
    if (session.run().timeline().ticsAt(session.run().moment()) > 4 * kTicsPerSecond)
        return {};
    return MouseLook::canHoldPointer() ? tr("Esc stops. Tab frees the pointer.")
                                       : tr("Esc stops. Drag to look around.");
}

void GameView::send(const KeyChange& change) {
    m_controller.change([&](Session& session) { session.handle(change); });
}

void GameView::updatePointer() {
    m_look.setActive(isBeingPlayed() && !m_controller.session()->sequence().isOver() && hasFocus() && isVisible() &&
                     !m_pointerFreed);
}

}  // namespace ww
