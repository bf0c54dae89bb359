#pragma once

#include "editor/areas/connections.h"

#include <QWidget>

#include <set>

namespace ww {

/// A picture of a map's Connections in which a click selects areas.
class AreaChart : public QWidget {
    Q_OBJECT

public:
    explicit AreaChart(AreaFocus& focus);

    void setConnections(Connections connections);

    /// What is shown at a point.
    struct Hit {
        std::set<int> areas;
        QString tip;
    };
    [[nodiscard]] virtual Hit hitAt(QPointF point) const = 0;

protected:
    /// After a change of the connections or of the widget's size.
    virtual void arrange() = 0;

    [[nodiscard]] const Connections& connections() const { return m_connections; }
    [[nodiscard]] bool isSelected(int area) const;

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    AreaFocus& m_focus;
    Connections m_connections;
};

}  // namespace ww
