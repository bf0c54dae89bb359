#pragma once

#include <QSlider>

#include <vector>

namespace ww {

/// A slider that goes straight to where it is clicked, and flags some of its values.
class TimeSlider : public QSlider {
    Q_OBJECT

public:
    TimeSlider();

    void setFlags(std::vector<int> values);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect handleRect() const;

    std::vector<int> m_flags;
};

}  // namespace ww
