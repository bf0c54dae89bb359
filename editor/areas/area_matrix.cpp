#include "editor/areas/area_matrix.h"

#include "tools/paint/area_style.h"
#include "tools/paint/marks.h"

namespace ww {
namespace {

constexpr int kLeastCellSize = 14;
constexpr int kLargestCellSize = 26;

}  // namespace

QPoint AreaMatrix::positionOf(int rowArea, int columnArea) const {
    const auto& nodes = connections().nodes;
    const auto indexOf = [&](int area) {
        return static_cast<int>(std::ranges::find(nodes, area, &Connections::Node::area) - nodes.begin());
    };
    return cellRect(indexOf(rowArea), indexOf(columnArea)).center();
}

AreaChart::Hit AreaMatrix::hitAt(QPointF point) const {
    const auto& nodes = connections().nodes;
    const int row = static_cast<int>(point.y()) / m_cellSize - 1;
    const int column = static_cast<int>(point.x()) / m_cellSize - 1;
    const auto [lower, higher] = std::minmax(row, column);
    if (higher < 0 || higher >= std::ssize(nodes))
        return {};
    const auto link = connections().links.find({lower, higher});
    const QString doors = link == connections().links.end() ? QString() : link->second.tip;
    if (lower < 0 || lower == higher)
        return {{nodes[higher].area}, (nodes[higher].tip + '\n' + doors).trimmed()};
    return {
        {nodes[lower].area, nodes[higher].area},
        doors.isEmpty() ? tr("No door joins areas %1 and %2").arg(nodes[lower].area).arg(nodes[higher].area) : doors};
}

void AreaMatrix::arrange() {
    const int cells = static_cast<int>(connections().nodes.size()) + 1;
    setMinimumSize(cells * kLeastCellSize, cells * kLeastCellSize);
    m_cellSize = std::clamp(std::min(width(), height()) / cells, kLeastCellSize, kLargestCellSize);
}

QRect AreaMatrix::cellRect(int row, int column) const {
    return {(column + 1) * m_cellSize, (row + 1) * m_cellSize, m_cellSize - 1, m_cellSize - 1};
}

void AreaMatrix::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(m_cellSize * 2 / 3);
    painter.setFont(small);
    const int count = static_cast<int>(connections().nodes.size());
    for (int row = -1; row < count; ++row) {
        for (int column = row < 0 ? 0 : -1; column < count; ++column)
            paintCell(painter, row, column);
    }
}

void AreaMatrix::paintCell(QPainter& painter, int row, int column) const {
    const auto& nodes = connections().nodes;
    const QRect cell = cellRect(row, column);
    const auto label = [&](const QString& text, const QColor& fill) {
        painter.fillRect(cell, fill);
        painter.setPen(inkOn(fill));
        painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    // The diagonal repeats the headings, which may have scrolled out of view.
    if (row < 0 || column < 0 || row == column) {
        const Connections::Node& node = nodes[std::max(row, column)];
        label(QString::number(node.area), node.silent ? palette().window().color() : areaColour(node.area));
    } else if (const auto link = connections().links.find(std::minmax(row, column));
               link != connections().links.end()) {
        label(QString::number(link->second.doors), link->second.open > 0 ? QColor(kMarkCaution) : QColor(0x4a505a));
        if (link->second.open > 0)
            painter.drawRect(cell.adjusted(0, 0, -1, -1));
    } else {
        const bool inLine = isSelected(nodes[row].area) || isSelected(nodes[column].area);
        painter.fillRect(
            cell, inLine ? withAlpha(palette().highlight().color(), 90) : withAlpha(palette().text().color(), 16));
    }
}

}  // namespace ww
