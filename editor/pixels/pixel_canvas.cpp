#include "editor/pixels/pixel_canvas.h"

#include "editor/assets/asset_pictures.h"
#include "tools/edit/shapes.h"
#include "tools/paint/tile_pictures.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace ww {
namespace {

constexpr int kCanvasMargin = 12;
constexpr std::array kZooms{1, 2, 3, 4, 6, 8, 10, 12, 16, 24, 32, 48};

/// In black and white, so that it shows on any colour.
void paintOutline(QPainter& painter, const QRect& box, Qt::PenStyle style) {
    painter.setPen(Qt::black);
    painter.drawRect(box.adjusted(-1, -1, 0, 0));
    painter.setPen(QPen(Qt::white, 1, style));
    painter.drawRect(style == Qt::SolidLine ? box.adjusted(0, 0, -1, -1) : box.adjusted(-1, -1, 0, 0));
}

}  // namespace

PixelCanvas::PixelCanvas(Easel& easel, Calls calls) : m_easel(easel), m_calls(std::move(calls)) {
    setAccessibleName(tr("Canvas"));
    setFrameShape(NoFrame);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    setMinimumSize(300, 300);
}

void PixelCanvas::setOnionSkins(std::vector<QImage> skins) {
    m_skins = std::move(skins);
    viewport()->update();
}

void PixelCanvas::setGridShown(bool shown) {
    m_showsGrid = shown;
    viewport()->update();
}

void PixelCanvas::refresh() {
    const QSize was = m_picture.size();
    m_picture = m_easel.image().pixels.empty() ? QImage() : toQImage(m_easel.image(), m_palette);
    if (m_picture.size() != was)
        zoomToFit();
    viewport()->update();
}

void PixelCanvas::zoomBy(int steps) {
    zoomAbout(viewport()->rect().center(), steps);
}

void PixelCanvas::zoomToFit() {
    m_fits = true;
    layOut();
}

void PixelCanvas::zoomAbout(QPoint point, int steps) {
    const QPointF held = QPointF(point - boxOf({}).topLeft()) / m_zoom;
    for (; steps > 0; --steps)
        m_zoom = *std::min(std::ranges::upper_bound(kZooms, m_zoom), kZooms.end() - 1);
    for (; steps < 0; ++steps)
        m_zoom = *(std::max(std::ranges::lower_bound(kZooms, m_zoom), kZooms.begin() + 1) - 1);
    m_fits = false;
    layOut();
    const QPoint scroll = (held * m_zoom).toPoint() + QPoint(kCanvasMargin, kCanvasMargin) - point;
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

void PixelCanvas::layOut() {
    const QSize margins(2 * kCanvasMargin, 2 * kCanvasMargin);
    if (const QSize room = maximumViewportSize() - margins; m_fits && !m_picture.isNull())
        m_zoom = std::clamp(std::min(room.width() / m_picture.width(), room.height() / m_picture.height()), 1,
                            kZooms.back());
    const QSize hidden = m_picture.size() * m_zoom + margins - (m_fits ? maximumViewportSize() : viewport()->size());
    horizontalScrollBar()->setRange(0, std::max(hidden.width(), 0));
    verticalScrollBar()->setRange(0, std::max(hidden.height(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
    m_calls.pointed(m_pointed);
}

QRect PixelCanvas::boxOf(const TileRect& pixels) const {
    const QSize slack = (viewport()->size() - m_picture.size() * m_zoom) / 2;
    const QPoint origin(std::max(slack.width(), kCanvasMargin) - horizontalScrollBar()->value(),
                        std::max(slack.height(), kCanvasMargin) - verticalScrollBar()->value());
    return {origin + QPoint(pixels.first.x, pixels.first.y) * m_zoom, QSize(pixels.width(), pixels.height()) * m_zoom};
}

TilePos PixelCanvas::pixelAt(QPoint point) const {
    const QPointF at = QPointF(point - boxOf({}).topLeft()) / m_zoom;
    return {static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))};
}

void PixelCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), QColor(52, 54, 58));
    if (m_picture.isNull()) {
        painter.setPen(Qt::lightGray);
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         tr("The font lacks this character. Give it a width to draw it."));
        return;
    }
    const QRect box = boxOf(pixelsIn(m_easel.image()));
    painter.setBrushOrigin(box.topLeft());
    // Its squares are whole pixels, or they would fight with the grid.
    QBrush ground = chequerboard();
    const double scale = m_zoom * std::max(1, 16 / m_zoom) / (ground.textureImage().width() / 2.0);
    ground.setTransform(QTransform::fromScale(scale, scale));
    painter.fillRect(box, ground);
    painter.setOpacity(0.4);
    for (const QImage& skin : m_skins)
        painter.drawImage(box, skin);
    painter.setOpacity(1);
    painter.drawImage(box, m_picture);
    paintGrid(painter);
    if (!m_easel.selection().empty())
        paintOutline(painter, boxOf(m_easel.selection()), Qt::DashLine);
    if (const PixelTool tool = m_easel.pen.tool; m_pointed && tool != PixelTool::Select) {
        const bool isSized = tool != PixelTool::Fill && tool != PixelTool::Replace && tool != PixelTool::Picker;
        const TileList nib = widenedTiles({*m_pointed}, isSized ? m_easel.pen.size : 1);
        paintOutline(painter, boxOf({std::ranges::min(nib), std::ranges::max(nib)}), Qt::SolidLine);
    }
}

void PixelCanvas::paintGrid(QPainter& painter) const {
    constexpr int kLeastZoom = 5;
    constexpr int kMajor = 8;
    if (!m_showsGrid || m_zoom < kLeastZoom)
        return;
    const QRect box = boxOf(pixelsIn(m_easel.image()));
    const auto colourOf = [](int line) {
        return line % kMajor == 0 ? QColor(160, 160, 160, 110) : QColor(0, 0, 0, 36);
    };
    for (int x = 1; x < m_picture.width(); ++x)
        painter.fillRect(box.left() + x * m_zoom, box.top(), 1, box.height(), colourOf(x));
    for (int y = 1; y < m_picture.height(); ++y)
        painter.fillRect(box.left(), box.top() + y * m_zoom, box.width(), 1, colourOf(y));
}

void PixelCanvas::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void PixelCanvas::wheelEvent(QWheelEvent* event) {
    m_wheelTurn += event->angleDelta().y();
    if (const int steps = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomAbout(event->position().toPoint(), steps);
    m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
}

void PixelCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        m_panning = event->pos();
        return;
    }
    // The other button takes a gesture back.
    if (!m_easel.cancel() && !m_picture.isNull()) {
        const Qt::KeyboardModifiers keys = event->modifiers();
        m_drawingButton = event->button();
        m_easel.press({pixelAt(event->pos()), event->button() == Qt::RightButton ? 1 : 0,
                       keys.testFlag(Qt::ShiftModifier), keys.testFlag(Qt::ControlModifier),
                       keys.testFlag(Qt::AltModifier)});
    }
    m_calls.changed();
}

void PixelCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_panning) {
        const QPoint moved = event->pos() - *std::exchange(m_panning, event->pos());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    }
    const TilePos pixel = pixelAt(event->pos());
    m_pointed = pixelsIn(m_easel.image()).contains(pixel) ? std::optional(pixel) : std::nullopt;
    if (m_easel.isBusy()) {
        m_easel.drag(pixel, event->modifiers().testFlag(Qt::ShiftModifier));
        m_calls.changed();
    }
    const bool wouldMove = m_easel.pen.tool == PixelTool::Select && m_easel.selection().contains(pixel);
    viewport()->setCursor(wouldMove ? Qt::SizeAllCursor : Qt::CrossCursor);
    m_calls.pointed(m_pointed);
    viewport()->update();
}

void PixelCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        m_panning.reset();
    } else if (event->button() == m_drawingButton && m_easel.isBusy()) {
        m_easel.release();
        m_calls.finished();
    }
}

bool PixelCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_calls.pointed(m_pointed = std::nullopt);
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

}  // namespace ww
