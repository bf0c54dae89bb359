#include "editor/overlays/legend_box.h"

#include "editor/workbench/workbench.h"

namespace ww {
namespace {

/// How near the pointer comes, in pixels, before the legend fades to show the map under it.
constexpr int kLegendShyness = 40;
constexpr double kFadedLegendOpacity = 0.12;

}  // namespace

LegendBox::LegendBox() {
    setObjectName("legend");
    setAccessibleName(tr("Legend"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_leastWidth = MapView::columnWidth(fontMetrics());
    QFont small = font();
    small.setPixelSize(qRound(QFontInfo(small).pixelSize() * 0.88));
    setFont(small);
}

LegendBox& LegendBox::addTo(MapView& view) {
    auto* box = new LegendBox;
    // Where the map is short, this gives way to the cards above it.
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
    view.addLegend(box);
    box->refresh();
    connect(&view, &MapView::pointedTileChanged, box, [box, &view] {
        const auto tile = view.tileUnderPointer();
        const QRect zone = box->rect() + QMargins(kLegendShyness, kLegendShyness, kLegendShyness, kLegendShyness);
        box->setEnabled(!tile ||
                        !zone.contains(box->mapFromGlobal(view.viewport()->mapToGlobal(view.positionOf(*tile)))));
    });
    return *box;
}

void LegendBox::setOverlayLegends(std::vector<Legend> legends) {
    m_overlayLegends = std::move(legends);
    refresh();
}

void LegendBox::setToolLegend(std::optional<Legend> legend) {
    m_toolLegend = std::move(legend);
    refresh();
}

void LegendBox::setWanted(bool wanted) {
    m_wanted = wanted;
    refresh();
}

std::vector<Legend> LegendBox::legends() const {
    return m_toolLegend ? std::vector{*m_toolLegend} : m_overlayLegends;
}

void LegendBox::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(m_size * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        paintLegends(painter, {}, legends(), font(), m_size.width());
    }
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : kFadedLegendOpacity);
    painter.drawPixmap(0, 0, m_picture);
}

void LegendBox::refresh() {
    m_picture = {};
    m_size = sizeOfLegends(legends(), font());
    m_size.setWidth(std::max(m_size.width(), m_leastWidth));
    updateGeometry();
    setVisible(m_wanted && !legends().empty());
    update();
}

}  // namespace ww
