#pragma once

#include "editor/areas/area_chart.h"

namespace ww {

/// A row and a column for each area in use. A cell counts the doors between two, and lights up while one is open.
class AreaMatrix final : public AreaChart {
    Q_OBJECT

public:
    using AreaChart::AreaChart;

    /// The middle of the cell for two areas that are in use.
    [[nodiscard]] QPoint positionOf(int rowArea, int columnArea) const;
    [[nodiscard]] Hit hitAt(QPointF point) const override;

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// By the indexes of nodes. -1 is the heading.
    [[nodiscard]] QRect cellRect(int row, int column) const;
    void paintCell(QPainter& painter, int row, int column) const;

    int m_cellSize = 16;
};

}  // namespace ww
