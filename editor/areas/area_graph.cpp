#include "editor/areas/area_graph.h"

#include "editor/areas/graph_layout.h"
#include "tools/paint/area_style.h"
#include "tools/paint/marks.h"

namespace ww {
namespace {

constexpr double kNodeHeight = 18;
constexpr double kNodeSpacing = 38;
constexpr double kGraphMargin = 22;

}  // namespace

QPoint AreaGraph::positionOf(int area) const {
    const auto node = std::ranges::find(connections().nodes, area, &Connections::Node::area);
    return node == connections().nodes.end() ? QPoint() : m_places[node - connections().nodes.begin()].toPoint();
}

AreaChart::Hit AreaGraph::hitAt(QPointF point) const {
    const auto& nodes = connections().nodes;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (QLineF(point, m_places[index]).length() <= kNodeHeight * 0.75)
            return {{nodes[index].area}, nodes[index].tip};
    }
    for (const auto& [ends, link] : connections().links) {
        const QLineF line(m_places[ends.first], m_places[ends.second]);
        if (QLineF(line.p1(), point).length() + QLineF(point, line.p2()).length() < line.length() + 1)
            return {{nodes[ends.first].area, nodes[ends.second].area}, link.tip};
    }
    return {};
}

void AreaGraph::arrange() {
    std::vector<QPointF> hints;
    for (const Connections::Node& node : connections().nodes)
        hints.push_back(node.place);
    std::vector<std::pair<int, int>> edges;
    for (const auto& [ends, link] : connections().links)
        edges.push_back(ends);
    const QRectF box = QRectF(rect()).adjusted(kGraphMargin, kGraphMargin, -kGraphMargin, -kGraphMargin);
    m_places = layOutGraph(std::move(hints), edges, box, kNodeSpacing);
}

void AreaGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [ends, link] : connections().links) {
        const QLineF line(m_places[ends.first], m_places[ends.second]);
        if (link.open > 0) {
            drawEdgedLines(painter, {line}, QColor(kMarkCaution), 3);
        } else {
            painter.setPen(
                QPen(withAlpha(palette().text().color(), 150), 1.5, link.locked ? Qt::DashLine : Qt::SolidLine));
            painter.drawLine(line);
        }
    }
    for (std::size_t index = 0; index < m_places.size(); ++index)
        paintNode(painter, connections().nodes[index], m_places[index]);
}

void AreaGraph::paintNode(QPainter& painter, const Connections::Node& node, QPointF place) const {
    if (isSelected(node.area)) {
        painter.setPen(QPen(palette().highlight(), 3));
        painter.setBrush(palette().base());
        painter.drawEllipse(place, kNodeHeight * 0.95, kNodeHeight * 0.95);
    }
    const QColor fill = node.silent ? palette().window().color() : areaColour(node.area);
    if (node.rooms > 1) {
        drawPlate(painter, place + QPointF(3, -3), kNodeHeight, QString::number(node.area), fill);
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        painter.setPen(palette().text().color());
        painter.drawText(place + QPointF(2, -kNodeHeight / 2 - 5), tr("×%1").arg(node.rooms));
    }
    drawPlate(painter, place, kNodeHeight, QString::number(node.area), fill);
}

}  // namespace ww
