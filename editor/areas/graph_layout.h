#pragma once

#include <QRectF>

#include <utility>
#include <vector>

namespace ww {

/// Places the nodes of a graph in `box`, so that distances follow the number of edges between them and no two are
/// nearer than `spacing` if there is room. It starts from `hints`, in any units, so like graphs get like pictures.
[[nodiscard]] std::vector<QPointF> layOutGraph(std::vector<QPointF> hints,
                                               const std::vector<std::pair<int, int>>& edges, const QRectF& box,
                                               double spacing);

}  // namespace ww
