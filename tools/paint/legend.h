#pragma once

#include "tools/paint/marks.h"

#include <functional>
#include <vector>

namespace ww {

struct LegendEntry {
    QString text;
    /// Draws a sample of the mark in a box about twice as wide as high.
    std::function<void(QPainter&, const QRectF&)> drawSample;
};

/// What the marks of one overlay mean.
struct Legend {
    QString title;
    std::vector<LegendEntry> entries;
};

[[nodiscard]] LegendEntry signEntry(QString text, Sign sign);
[[nodiscard]] LegendEntry signPairEntry(QString text, Sign left, Sign right);

/// Legends stand one below the other on a dark panel, which looks the same in either theme.
[[nodiscard]] QSize sizeOfLegends(const std::vector<Legend>& legends, const QFont& font);
void paintLegends(QPainter& painter, QPoint corner, const std::vector<Legend>& legends, const QFont& font,
                  int leastWidth = 0);

}  // namespace ww
