#include "editor/play/timeline_bar.h"

#include "editor/play/play_controller.h"
#include "tools/paint/marks.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace ww {
namespace {

/// Its value is in tics. Unlike a plain slider, it jumps straight to a click.
class TimelineSlider : public QSlider {
public:
    explicit TimelineSlider(const PlayController& controller) : QSlider(Qt::Horizontal), m_controller(controller) {
        setObjectName("timeline");
        setAccessibleName(TimelineBar::tr("Timeline"));
        setToolTip(TimelineBar::tr("Drag to rewind. The marks are wounds, and the tall ones deaths."));
        setSingleStep(kTicsPerSecond / 5);
        setPageStep(5 * kTicsPerSecond);
        setMinimumHeight(24);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton))
            setValue(
                QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handle() / 2, width() - handle()));
    }

    void paintEvent(QPaintEvent* event) override {
        if (const Session* session = m_controller.session()) {
            QPainter painter(this);
            for (const RunLog::Wound& wound : session->run().log().wounds) {
                const int tics = session->run().timeline().ticsAt(wound.moment);
                const int x = handle() / 2 + QStyle::sliderPositionFromValue(0, maximum(), tics, width() - handle());
                painter.fillRect(x - 1, 0, 2, wound.fatal ? height() : 6, QColor(kMarkAlarm));
            }
        }
        QSlider::paintEvent(event);
    }

private:
    [[nodiscard]] int handle() const { return style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this); }

    const PlayController& m_controller;
};

}  // namespace

QString playTimeText(int tics) {
    const int tenths = tics / (kTicsPerSecond / 10);
    return QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

TimelineBar::TimelineBar(PlayController& controller, QWidget* parent)
    : QWidget(parent), m_controller(controller), m_slider(new TimelineSlider(controller)), m_time(new QLabel) {
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Of a fixed size, or each tenth of a second would lay the window out again.
    m_time->setFixedSize(fontMetrics().size(0, "000:00.0 / 00:00.0"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 6, 2);
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);

    connect(&controller, &PlayController::changed, this, &TimelineBar::follow);
    connect(m_slider, &QSlider::valueChanged, this, [this](int tics) {
        m_controller.change([&](Session& session) { session.seek(session.run().timeline().momentAt(tics)); });
    });
}

void TimelineBar::follow() {
    const Playthrough& run = m_controller.session()->run();
    const int now = run.timeline().ticsAt(run.moment());
    const int end = run.timeline().ticsAt(run.timeline().last());
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(end);
    m_slider->setValue(now);
    m_time->setText(playTimeText(now) + " / " + playTimeText(end));
}

}  // namespace ww
