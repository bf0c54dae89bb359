#include "editor/mapview/map_view.h"

#include "editor/document/document.h"
#include "tools/paint/map_painter.h"

#include <QBoxLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <array>

namespace ww {
namespace {

constexpr std::array kZoomTileSizes{1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 32, 40, 48, 64, 96, 128};
constexpr int kLargestFittedTile = 48;
constexpr int kLargestTileOfPart = 32;
constexpr int kFitMargin = 6;

void keepFromTheTools(QWidget& widget) {
    widget.setAttribute(Qt::WA_NoMousePropagation);
    widget.setCursor(Qt::ArrowCursor);
}

}  // namespace

MapView::MapView(Document& document, QWidget* parent)
    : QAbstractScrollArea(parent),
      m_document(document),
      m_column(new QVBoxLayout(viewport())),
      m_shownMap(document.currentId()) {
    setObjectName("mapView");
    setAccessibleName(tr("Map"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_column->setContentsMargins(kFitMargin, kFitMargin, kFitMargin, kFitMargin);
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
    m_column->addStretch();

    m_edgeScroll.setInterval(30);
    connect(&m_edgeScroll, &QTimer::timeout, this, &MapView::scrollTowardsPointer);
    connect(&document, &Document::projectReplaced, this, &MapView::showCurrentMap);
    connect(&document, &Document::shownMapChanged, this, &MapView::showCurrentMap);
    refit();
}

void MapView::addOverlay(std::shared_ptr<Overlay> overlay) {
    m_overlays.push_back(std::move(overlay));
    redraw();
}

void MapView::removeOverlay(const Overlay* overlay) {
    std::erase_if(m_overlays, [overlay](const auto& held) { return held.get() == overlay; });
    redraw();
}

void MapView::redraw() {
    viewport()->update();
}

void MapView::addCard(QWidget* card) {
    keepFromTheTools(*card);
    int stretch = 0;
    while (m_column->itemAt(stretch)->widget())
        ++stretch;
    m_column->insertWidget(stretch, card, 0, Qt::AlignLeft);
}

void MapView::addLegend(QWidget* legend) {
    keepFromTheTools(*legend);
    m_column->addWidget(legend, 0, Qt::AlignLeft);
}

int MapView::takenByColumn() const {
    int width = 0;
    for (int index = 0; index < m_column->count(); ++index) {
        if (const QLayoutItem* item = m_column->itemAt(index); item->widget() && !item->widget()->isHidden())
            width = std::max(width, item->sizeHint().width() + kFitMargin);
    }
    return width;
}

void MapView::setLook(MapLook look) {
    if (std::exchange(m_look, look) == look)
        return;
    redraw();
    emit lookChanged();
}

void MapView::setFlats(std::optional<CellPart> flats) {
    if (std::exchange(m_flats, flats) != flats)
        redraw();
}

MapGeometry MapView::mapGeometry() const {
    // Tiles begin and end on device pixels, so that a scaled display shows no seams.
    const double ratio = devicePixelRatio();
    const double size = std::max(1.0, std::round(m_camera.tileSize * ratio)) / ratio;
    const QPointF origin = QRectF(viewport()->rect()).center() - m_camera.centre * size;
    return {size, QPointF((origin * ratio).toPoint()) / ratio};
}

QPoint MapView::positionOf(TilePos pos) const {
    const QPointF centre = mapGeometry().centreOf(pos);
    return {qFloor(centre.x()), qFloor(centre.y())};
}

void MapView::centreOn(TilePos pos) {
    moveCamera({m_camera.tileSize, {pos.x + 0.5, pos.y + 0.5}, false});
}

void MapView::reveal(TilePos pos) {
    const QRectF wanted = mapGeometry().rectOf(TileRect{pos, pos}.grown(1).clippedTo(m_document.currentMap().tiles()));
    if (!QRectF(viewport()->rect().adjusted(m_camera.fitted ? 0 : takenByColumn(), 0, 0, 0)).contains(wanted))
        centreOn(pos);
}

void MapView::zoomBy(int steps) {
    setTileSize(tileSizeAfter(steps));
}

int MapView::tileSizeAfter(int steps) const {
    // A fitted size may lie between two steps.
    const auto start = steps > 0 ? std::ranges::upper_bound(kZoomTileSizes, m_camera.tileSize) - 1
                                 : std::ranges::lower_bound(kZoomTileSizes, m_camera.tileSize);
    return kZoomTileSizes[std::clamp<std::ptrdiff_t>(start - kZoomTileSizes.begin() + steps, 0,
                                                     std::ssize(kZoomTileSizes) - 1)];
}

void MapView::setTileSize(int size) {
    zoomAround(QRectF(viewport()->rect()).center(), std::clamp(size, kZoomTileSizes.front(), kZoomTileSizes.back()));
}

void MapView::fitMap(std::optional<TileRect> part) {
    m_camera.part = part;
    m_camera.fitted = true;
    refit();
}

void MapView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const Map& map = m_document.currentMap();
    const MapGeometry geometry = mapGeometry();
    for (const QRect& around : event->region() - geometry.rectOf(map.tiles()).toRect().adjusted(1, 1, -1, -1))
        painter.fillRect(around, palette().dark());

    std::vector<Overlay*> overlays;
    for (const auto& overlay : m_overlays)
        overlays.push_back(overlay.get());
    const TileRect visible = geometry.tilesIn(viewport()->rect()).clippedTo(map.tiles());
    const MapCanvas canvas{painter, map, m_document.definitions(), geometry, visible, m_document.skill(), m_flats};
    paintMap(canvas, m_document.pictures(), m_look, overlays);
    if (m_tool)
        m_tool->paint(canvas);
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    refit();
}

void MapView::scrollContentsBy(int dx, int dy) {
    if (!m_settingScrollBars)
        panBy(QPointF(dx, dy));
}

void MapView::showCurrentMap() {
    if (m_shownMap != m_document.currentId()) {
        cancelGesture();
        m_otherCameras[m_shownMap] = m_camera;
        m_shownMap = m_document.currentId();
        m_camera = m_otherCameras[m_shownMap];
    } else if (m_shownTiles == m_document.currentMap().tiles()) {
        redraw();
        return;
    }
    cancelGesture();
    refit();
    emit zoomChanged();
}

void MapView::refit() {
    Camera camera = m_camera;
    m_shownTiles = m_document.currentMap().tiles();
    if (camera.fitted) {
        const QSize room = viewport()->size() - QSize(2 * kFitMargin, 2 * kFitMargin);
        const TileRect tiles = camera.part.value_or(m_shownTiles);
        const auto sizeWithin = [&](int width) {
            return std::min(width / tiles.width(), room.height() / tiles.height());
        };
        m_fittedColumn = takenByColumn();
        // In a narrow view, keeping clear of the column would leave too little of the map.
        const int clear = sizeWithin(room.width() - m_fittedColumn);
        const int size = 3 * clear >= 2 * sizeWithin(room.width()) ? clear : sizeWithin(room.width());
        camera.tileSize = std::clamp(size, 1, camera.part ? kLargestTileOfPart : kLargestFittedTile);
        camera.centre = QPointF(tiles.first.x, tiles.first.y) + QPointF(tiles.width(), tiles.height()) / 2;
        const int spare = std::max(0, room.width() - camera.tileSize * tiles.width());
        camera.centre.rx() -= std::min(m_fittedColumn, spare) / 2.0 / camera.tileSize;
    }
    moveCamera(camera);
}

void MapView::moveCamera(Camera camera) {
    camera.centre = {std::clamp<double>(camera.centre.x(), 0, m_shownTiles.width()),
                     std::clamp<double>(camera.centre.y(), 0, m_shownTiles.height())};
    const bool zoomed = std::exchange(m_camera, camera).tileSize != camera.tileSize;
    updateScrollBars();
    trackPointer();
    redraw();
    if (zoomed)
        emit zoomChanged();
}

void MapView::panBy(QPointF pixels) {
    moveCamera({m_camera.tileSize, m_camera.centre - pixels / mapGeometry().tileSize, false});
}

void MapView::zoomAround(QPointF anchor, int size) {
    const QPointF fromCentre = anchor - QRectF(viewport()->rect()).center();
    moveCamera({size, m_camera.centre + fromCentre / m_camera.tileSize - fromCentre / size, false});
}

void MapView::updateScrollBars() {
    const QScopedValueRollback setting(m_settingScrollBars, true);
    const double size = mapGeometry().tileSize;
    const auto set = [size](QScrollBar& bar, int tiles, double centre, int page) {
        bar.setRange(0, qRound(tiles * size));
        bar.setPageStep(page);
        bar.setSingleStep(std::max(qRound(size), 16));
        bar.setValue(qRound(centre * size));
    };
    set(*horizontalScrollBar(), m_shownTiles.width(), m_camera.centre.x(), viewport()->width());
    set(*verticalScrollBar(), m_shownTiles.height(), m_camera.centre.y(), viewport()->height());
}

}  // namespace ww
