#pragma once

#include "editor/areas/area_chart.h"

namespace ww {

/// Areas as nodes, and doors as the lines between them.
class AreaGraph final : public AreaChart {
    Q_OBJECT

public:
    using AreaChart::AreaChart;

    [[nodiscard]] QPoint positionOf(int area) const;
    [[nodiscard]] Hit hitAt(QPointF point) const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 140}; }

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintNode(QPainter& painter, const Connections::Node& node, QPointF place) const;

    std::vector<QPointF> m_places;
};

}  // namespace ww
