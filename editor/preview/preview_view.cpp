#include "editor/preview/preview_view.h"

#include "editor/workbench/coloured_picture.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace ww {

namespace {

constexpr int kFlightIntervalMs = 16;
constexpr double kFlightTilesPerSecond = 5;
constexpr double kFlightDegreesPerSecond = 130;

struct FlightKey {
    int key;
    int forward;
    int sideways;
    int turn;
};

constexpr std::array<FlightKey, 10> kFlightKeys{{{Qt::Key_W, 1, 0, 0},
                                                 {Qt::Key_Up, 1, 0, 0},
                                                 {Qt::Key_S, -1, 0, 0},
                                                 {Qt::Key_Down, -1, 0, 0},
                                                 {Qt::Key_A, 0, -1, 0},
                                                 {Qt::Key_D, 0, 1, 0},
                                                 {Qt::Key_Q, 0, 0, -1},
                                                 {Qt::Key_Left, 0, 0, -1},
                                                 {Qt::Key_E, 0, 0, 1},
                                                 {Qt::Key_Right, 0, 0, 1}}};

bool isFlightKey(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           std::ranges::count(kFlightKeys, event.key(), &FlightKey::key) > 0;
}

}  // namespace

PreviewView::PreviewView(PreviewModel& model, QWidget* parent) : QWidget(parent), m_model(model) {
    setAccessibleName(tr("3D preview"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::CrossCursor);
    setMouseTracking(true);
    setMinimumSize(80, 48);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&model, &PreviewModel::changed, this, qOverload<>(&QWidget::update));
    m_flight.setInterval(kFlightIntervalMs);
    connect(&m_flight, &QTimer::timeout, this,
            [this] { flyFor(std::min(static_cast<double>(m_sinceFlown.restart()) / 1000, 0.1)); });
}

QSize PreviewView::pixelSize() const {
    return (size() * devicePixelRatioF()).boundedTo({kMaxViewSize, kMaxViewSize});
}

bool PreviewView::event(QEvent* event) {
    // The same letters choose drawing tools when the map has the focus.
    if (event->type() == QEvent::ShortcutOverride &&
        (isFlightKey(*static_cast<QKeyEvent*>(event)) ||
         (m_pointer && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PreviewView::paintEvent(QPaintEvent* /*event*/) {
    if (QSize(m_indices.width, m_indices.height) != pixelSize())
        m_indices = IndexedImage::filled(pixelSize().width(), pixelSize().height());
    const Scene scene = m_model.scene();
    m_renderer.drawView(scene, m_model.camera(), m_indices);
    m_colours.update(m_indices, scene.art.palette());
    QPainter painter(this);
    painter.drawImage(rect(), borrowedPicture(m_colours));
    outlinePointed(painter);
}

std::optional<Pointed> PreviewView::pointed() const {
    return m_pointer ? pointedAt(*m_pointer) : std::nullopt;
}

std::optional<Pointed> PreviewView::pointedAt(QPointF position) const {
    const QPoint pixel = (position * devicePixelRatioF()).toPoint();
    return ViewPointer(m_model.scene(), m_model.camera(), pixelSize().width(), pixelSize().height())
        .at(pixel.x(), pixel.y());
}

void PreviewView::outlinePointed(QPainter& painter) {
    const std::optional<Pointed> now = pointed();
    if (std::exchange(m_outlined, now) != now)
        emit pointedChanged();
    if (!now)
        return;
    QPolygonF outline;
    for (const ViewPoint corner :
         ViewPointer(m_model.scene(), m_model.camera(), pixelSize().width(), pixelSize().height()).outlineOf(*now))
        outline << QPointF(corner.x, corner.y) / devicePixelRatioF();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawPolygon(outline);
    }
}

void PreviewView::mousePressEvent(QMouseEvent* event) {
    m_dragFrom = event->position();
    m_dragging = false;
}

void PreviewView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double kDegreesPerPixel = 0.35;
    constexpr double kTilesPerPixel = 0.025;
    const QPointF moved = event->position() - m_dragFrom;
    m_pointer = event->buttons() == Qt::NoButton ? std::optional(event->position()) : std::nullopt;
    update();
    m_dragging = m_dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!m_dragging || event->buttons() == Qt::NoButton)
        return;
    m_dragFrom = event->position();
    const bool slides = event->buttons() != Qt::LeftButton;
    m_model.moveCamera(-moved.y() * kTilesPerPixel, slides ? moved.x() * kTilesPerPixel : 0,
                       slides ? 0 : moved.x() * kDegreesPerPixel);
}

void PreviewView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_dragging || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    if (const auto target = pointedAt(event->position()))
        emit clicked(*target, event->button(), event->modifiers());
}

void PreviewView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

void PreviewView::wheelEvent(QWheelEvent* event) {
    const QPointF tiles = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep / 2;
    m_model.moveCamera(tiles.y(), -tiles.x(), 0);
}

void PreviewView::keyPressEvent(QKeyEvent* event) {
    if (const auto target = event->matches(QKeySequence::Delete) ? pointed() : std::nullopt) {
        emit deletePressed(*target);
        return;
    }
    if (!isFlightKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (!m_heldKeys.insert(event->key()).second || m_flight.isActive())
        return;
    // Even the shortest tap moves the camera.
    flyFor(kFlightIntervalMs / 1000.0);
    m_sinceFlown.start();
    m_flight.start();
}

void PreviewView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        m_heldKeys.erase(event->key());
    if (m_heldKeys.empty())
        m_flight.stop();
}

void PreviewView::focusOutEvent(QFocusEvent* /*event*/) {
    m_heldKeys.clear();
    m_flight.stop();
}

void PreviewView::flyFor(double seconds) {
    const auto held = [&](int FlightKey::* axis) {
        int sum = 0;
        for (const FlightKey& key : kFlightKeys)
            sum += m_heldKeys.contains(key.key) ? key.*axis : 0;
        return sum * seconds;
    };
    m_model.moveCamera(held(&FlightKey::forward) * kFlightTilesPerSecond,
                       held(&FlightKey::sideways) * kFlightTilesPerSecond,
                       held(&FlightKey::turn) * kFlightDegreesPerSecond);
}

}  // namespace ww
