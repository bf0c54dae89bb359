#include "editor/areas/area_chart.h"

#include "editor/areas/area_focus.h"

#include <QMouseEvent>
#include <QToolTip>

namespace ww {

AreaChart::AreaChart(AreaFocus& focus) : m_focus(focus) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    connect(&focus, &AreaFocus::selectionChanged, this, qOverload<>(&QWidget::update));
}

void AreaChart::setConnections(Connections connections) {
    m_connections = std::move(connections);
    arrange();
    update();
}

bool AreaChart::isSelected(int area) const {
    return m_focus.selected().contains(area);
}

bool AreaChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), hitAt(help->pos()).tip, this);
    return true;
}

void AreaChart::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void AreaChart::mousePressEvent(QMouseEvent* event) {
    m_focus.toggle(hitAt(event->position()).areas);
}

}  // namespace ww
