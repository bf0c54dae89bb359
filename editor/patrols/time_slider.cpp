#include "editor/patrols/time_slider.h"

#include "tools/paint/marks.h"

#include <QMouseEvent>
#include <QStyleOptionSlider>

namespace ww {
namespace {

constexpr int kFlagSize = 9;

}  // namespace

TimeSlider::TimeSlider() : QSlider(Qt::Horizontal) {
    setMinimumHeight(sizeHint().height() + 2 * kFlagSize);
}

void TimeSlider::setFlags(std::vector<int> values) {
    m_flags = std::move(values);
    update();
}

void TimeSlider::mousePressEvent(QMouseEvent* event) {
    if (const QRect handle = handleRect(); event->button() == Qt::LeftButton && !handle.contains(event->pos())) {
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle.width() / 2,
                                                 width() - handle.width()));
        // Now that the handle is there, the press takes hold of it.
        QMouseEvent onHandle(event->type(), handleRect().center(), event->globalPosition(), event->button(),
                             event->buttons(), event->modifiers());
        QSlider::mousePressEvent(&onHandle);
        return;
    }
    QSlider::mousePressEvent(event);
}

void TimeSlider::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    QPainter painter(this);
    const int handleWidth = handleRect().width();
    for (const int value : m_flags) {
        const int x = QStyle::sliderPositionFromValue(minimum(), maximum(), value, width() - handleWidth);
        drawArrowhead(painter, QPointF(x + handleWidth / 2.0, kFlagSize / 2.0 + 1), kFlagSize + 2, Direction::South,
                      QColor(kMarkAlarm));
    }
}

QRect TimeSlider::handleRect() const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
}

}  // namespace ww
