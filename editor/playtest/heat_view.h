#pragma once

#include "editor/playtest/playtests.h"
#include "tools/heat/heat_map.h"

namespace ww {

class LegendBox;
class MapView;

/// Shows a heat map of the current map's test over the map, and plays the run of a death that is clicked there.
class HeatView : public QObject {
public:
    HeatView(MapView& view, Playtests& tests, QObject* parent);

    /// Nothing hides it.
    void show(std::optional<Heat> heat, bool showsChange);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::optional<TilePos> deathAt(QPointF point) const;
    void watchNextRunAt(TilePos tile);

    MapView& m_view;
    Playtests& m_tests;
    LegendBox* m_legend;
    /// Shared with the view's overlays, which outlive this.
    std::shared_ptr<std::optional<HeatMap>> m_map = std::make_shared<std::optional<HeatMap>>();
    bool m_canBeClicked = false;
    std::size_t m_lastWatched = 0;
};

}  // namespace ww
