#pragma once

#include "tools/paint/legend.h"

#include <QPixmap>
#include <QWidget>

namespace ww {

class MapView;

/// The key to the overlays that are on, in a corner of the map. Clicks go through it to the map.
class LegendBox : public QWidget {
    Q_OBJECT

public:
    LegendBox();

    /// Adds one to the corner of the map, where it fades as the pointer comes near.
    [[nodiscard]] static LegendBox& addTo(MapView& view);

    void setOverlayLegends(std::vector<Legend> legends);
    /// While a tool has marks of its own, their legend takes the place of the overlays'.
    void setToolLegend(std::optional<Legend> legend);
    void setWanted(bool wanted);

    [[nodiscard]] std::vector<Legend> legends() const;
    [[nodiscard]] QSize sizeHint() const override { return m_size; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    std::vector<Legend> m_overlayLegends;
    std::optional<Legend> m_toolLegend;
    bool m_wanted = true;
    int m_leastWidth = 0;
    QSize m_size;
    QPixmap m_picture;  ///< Kept because the map beneath is repainted at every move of the pointer.
};

}  // namespace ww
