#include "editor/areas/graph_layout.h"

#include <QPolygonF>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ww {
namespace {

constexpr int kLayoutRounds = 80;
/// The widest that an edge is stretched to fill the box, in spacings.
constexpr double kLongestEdge = 3.5;

using HopTable = std::vector<std::vector<int>>;

/// The fewest edges between each two nodes, or the number of nodes where there is no way.
HopTable hopsBetween(int count, const std::vector<std::pair<int, int>>& edges) {
    HopTable hops(count, std::vector(count, count));
    for (int node = 0; node < count; ++node)
        hops[node][node] = 0;
    for (const auto& [one, other] : edges)
        hops[one][other] = hops[other][one] = one == other ? 0 : 1;
    for (int via = 0; via < count; ++via) {
        for (int from = 0; from < count; ++from) {
            for (int to = 0; to < count; ++to)
                hops[from][to] = std::min(hops[from][to], hops[from][via] + hops[via][to]);
        }
    }
    return hops;
}

/// The unit step from one node to another. Nodes on one spot part in a direction that their numbers give.
QPointF apart(const std::vector<QPointF>& places, int from, int to) {
    const QPointF offset = places[to] - places[from];
    const double length = std::hypot(offset.x(), offset.y());
    return length > 1e-9 ? offset / length : QPointF(std::cos(from + 2 * to), std::sin(from + 2 * to));
}

double distanceBetween(QPointF one, QPointF other) {
    return std::hypot(one.x() - other.x(), one.y() - other.y());
}

/// Stress majorization. Parts that no edge joins are only drawn together loosely.
void relaxStress(std::vector<QPointF>& places, const HopTable& hops) {
    const int count = static_cast<int>(places.size());
    const double looseDistance = 1 + std::sqrt(count) / 2;
    for (int round = 0; round < kLayoutRounds; ++round) {
        for (int node = 0; node < count; ++node) {
            QPointF sum;
            double weights = 0;
            for (int other = 0; other < count; ++other) {
                if (other == node)
                    continue;
                const double wanted = hops[node][other] < count ? hops[node][other] : looseDistance;
                const double weight = 1 / (wanted * wanted);
                sum += weight * (places[other] + apart(places, other, node) * wanted);
                weights += weight;
            }
            if (weights > 0)
                places[node] = sum / weights;
        }
    }
}

/// Turns the graph's longest extent along the box's, and stretches it to fit.
void fitInto(std::vector<QPointF>& places, const QRectF& box, double spacing) {
    const QPointF mean = std::accumulate(places.begin(), places.end(), QPointF()) / static_cast<double>(places.size());
    double skew = 0;
    double widthOverHeight = 0;
    for (const QPointF place : places) {
        const QPointF offset = place - mean;
        skew += 2 * offset.x() * offset.y();
        widthOverHeight += offset.x() * offset.x() - offset.y() * offset.y();
    }
    QTransform turn;
    turn.rotateRadians(-std::atan2(skew, widthOverHeight) / 2).rotate(box.width() < box.height() ? 90 : 0);
    const QPolygonF turned = turn.map(QPolygonF(QList(places.begin(), places.end())));
    const QRectF bounds = turned.boundingRect();
    const auto scale = [&](double room, double extent) {
        return std::min(room / std::max(extent, 1e-3), spacing * kLongestEdge);
    };
    for (int node = 0; node < turned.size(); ++node) {
        const QPointF offset = turned[node] - bounds.center();
        places[node] = box.center() + QPointF(offset.x() * scale(box.width(), bounds.width()),
                                              offset.y() * scale(box.height(), bounds.height()));
    }
}

void pushApart(std::vector<QPointF>& places, const QRectF& box, double spacing) {
    const int count = static_cast<int>(places.size());
    for (int round = 0; round < kLayoutRounds; ++round) {
        for (int node = 0; node < count; ++node) {
            for (int other = 0; other < node; ++other) {
                const double overlap = std::max(0.0, spacing - distanceBetween(places[node], places[other]));
                const QPointF push = apart(places, other, node) * overlap / 2;
                places[node] += push;
                places[other] -= push;
            }
        }
        for (QPointF& place : places) {
            place = {std::max(box.left(), std::min(place.x(), box.right())),
                     std::max(box.top(), std::min(place.y(), box.bottom()))};
        }
    }
}

}  // namespace

std::vector<QPointF> layOutGraph(std::vector<QPointF> hints, const std::vector<std::pair<int, int>>& edges,
                                 const QRectF& box, double spacing) {
    if (hints.empty())
        return hints;
    relaxStress(hints, hopsBetween(static_cast<int>(hints.size()), edges));
    fitInto(hints, box, spacing);
    pushApart(hints, box, spacing);
    return hints;
}

}  // namespace ww
