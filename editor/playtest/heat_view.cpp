#include "editor/playtest/heat_view.h"

#include "editor/mapview/map_view.h"
#include "editor/overlays/legend_box.h"
#include "tools/paint/function_overlay.h"

#include <QMouseEvent>

namespace ww {

HeatView::HeatView(MapView& view, Playtests& tests, QObject* parent)
    : QObject(parent), m_view(view), m_tests(tests), m_legend(new LegendBox) {
    m_legend->setObjectName("heatLegend");
    view.addCard(m_legend);
    m_legend->setOverlayLegends({});
    view.viewport()->installEventFilter(this);
    for (const auto& [level, paint] :
         {std::pair{OverlayLevel::Floor, &HeatMap::paintTiles}, {OverlayLevel::Top, &HeatMap::paintMarks}}) {
        view.addOverlay(std::make_shared<FunctionOverlay>(level, [map = m_map, paint = paint](const MapCanvas& canvas) {
            if (*map)
                std::invoke(paint, **map, canvas);
        }));
    }
}

void HeatView::show(std::optional<Heat> heat, bool showsChange) {
    m_map->reset();
    std::vector<Legend> legends;
    if (const auto [now, before] = m_tests.ofCurrentMap(); heat && now && !m_tests.isGameShown()) {
        const bool compares = showsChange && before && before->map.tiles() == now->map.tiles();
        const HeatMap& map = m_map->emplace(*heat, now->report, compares ? &before->report : nullptr);
        m_canBeClicked = !compares && m_tests.isUpToDate();
        legends.push_back(map.legend());
        if (m_canBeClicked && heat == Heat::Deaths && now->summary.won < now->summary.runs)
            legends.back().entries.push_back({tr("Click one to watch"), [](QPainter&, const QRectF&) {}});
    }
    m_legend->setOverlayLegends(std::move(legends));
    m_view.redraw();
}

std::optional<TilePos> HeatView::deathAt(QPointF point) const {
    return *m_map && m_canBeClicked ? (*m_map)->markAt(m_view.mapGeometry(), point) : std::nullopt;
}

bool HeatView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const bool isPlainClick = mouse->buttons() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier;
    const auto tile = isPlainClick ? deathAt(mouse->position()) : std::nullopt;
    if (tile)
        watchNextRunAt(*tile);
    return tile.has_value();
}

void HeatView::watchNextRunAt(TilePos tile) {
    const auto test = m_tests.ofCurrentMap().now;
    const std::vector<PlaytestRun>& runs = test->report.runs;
    for (std::size_t step = 1; step <= runs.size(); ++step) {
        if (const std::size_t index = (m_lastWatched + step) % runs.size();
            runs[index].ending != Ending::Won && runs[index].lastTile == tile) {
            m_lastWatched = index;
            return m_tests.watch(index);
        }
    }
}

}  // namespace ww
