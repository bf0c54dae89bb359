#pragma once

#include <QWidget>

#include <functional>

namespace ww {

/// A small line chart, whose points are evenly spaced from left to right.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QString name;
        QColor colour;
        std::vector<double> values;
        std::vector<double> lows;  ///< With `highs`, a band around the line. May be empty.
        std::vector<double> highs;
        bool isDashed = false;
    };

    struct Chart {
        QString title;
        std::vector<Line> lines;
        int leastTop = 100;
        std::function<QString(int)> labelOf;  ///< Of a point, by its number.
        bool hasDots = false;                 ///< The points are things of their own, and can be clicked.
    };

    explicit Plot(const QString& name);

    void setChart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return m_chart; }
    [[nodiscard]] QPointF placeOf(int point, double value) const;

signals:
    void pointClicked(int point);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] int pointAt(double x) const;
    void paintAxes(QPainter& painter) const;
    void paintLine(QPainter& painter, const Line& line) const;

    Chart m_chart;
    int m_points = 0;
    int m_top = 100;
};

}  // namespace ww
