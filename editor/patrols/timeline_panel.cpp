#include "editor/patrols/timeline_panel.h"

#include "editor/overlays/map_survey.h"
#include "editor/patrols/time_slider.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/marks.h"
#include "tools/paint/timeline_drawing.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QTime>
#include <QToolButton>

namespace ww {
namespace {

constexpr int kTickMs = 25;

QString clockText(int tics) {
    return QTime(0, 0).addSecs(tics / kTicsPerSecond).toString("m:ss");
}

}  // namespace

TimelinePanel::TimelinePanel(Workbench& workbench, MapSurvey& survey)
    : m_workbench(workbench),
      m_survey(survey),
      m_play(new QToolButton),
      m_slider(new TimeSlider),
      m_clock(new QLabel),
      m_speed(new QComboBox),
      m_summary(new QLabel),
      m_jams(new QListWidget) {
    m_play->setObjectName("playPatrols");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setRange(0, kPreviewTics);
    m_slider->setSingleStep(kTicsPerSecond / 2);
    m_slider->setPageStep(10 * kTicsPerSecond);
    m_clock->setMinimumWidth(fontMetrics().horizontalAdvance("00:00"));
    m_speed->setToolTip(tr("Speed"));
    for (const int speed : {1, 2, 4, 8, 16})
        m_speed->addItem(tr("%1×").arg(speed), speed);
    m_speed->setCurrentIndex(2);
    m_summary->setObjectName("patrolSummary");
    m_jams->setObjectName("jams");

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_play);
    controls->addWidget(m_slider, 1);
    controls->addWidget(m_clock);
    controls->addWidget(m_speed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(3);
    layout->addLayout(controls);
    layout->addWidget(m_summary);
    layout->addWidget(m_jams, 1);

    m_ticker.setInterval(kTickMs);
    connect(&m_ticker, &QTimer::timeout, this, &TimelinePanel::advance);
    connect(m_play, &QToolButton::clicked, this, &TimelinePanel::togglePlaying);
    connect(m_slider, &QSlider::valueChanged, this, &TimelinePanel::showTime);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_jams, &QListWidget::currentRowChanged, this, &TimelinePanel::goToJam);
    connect(m_jams, &QListWidget::clicked, this, [this](const QModelIndex& index) { goToJam(index.row()); });
    connect(&workbench.document(), &Document::currentMapChanged, this, [this] {
        m_workbench.jobs().cancel("patrols");
        m_timeline.reset();
        m_slider->setValue(0);
    });
    survey.follow(*this, [this] { simulate(); });
    setPlaying(false);
    showTime();
}

int TimelinePanel::tics() const {
    return m_slider->value();
}

void TimelinePanel::togglePlaying() {
    if (!m_ticker.isActive() && tics() == kPreviewTics)
        m_slider->setValue(0);
    setPlaying(!m_ticker.isActive());
}

void TimelinePanel::paintOnMap(const MapCanvas& canvas) const {
    if (m_timeline)
        paintPatrolTimeline(canvas, m_survey.get().areas, *m_timeline, tics());
}

void TimelinePanel::showMoment(int tics) {
    setPlaying(false);
    m_slider->setValue(tics);
}

void TimelinePanel::showEvent(QShowEvent* /*event*/) {
    showTime();
}

void TimelinePanel::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
    m_survey.setTics(0);
}

void TimelinePanel::simulate() {
    m_workbench.jobs().start(
        "patrols", {}, this,
        [art = m_workbench.document().art(), level = m_survey.get().level](JobControl& job) {
            return simulatePatrols(art.definitions(), level, kPreviewTics, [&job] { return job.cancelled(); });
        },
        [this](std::optional<PatrolTimeline> timeline) {
            if (timeline)
                showTimeline(std::move(*timeline));
        });
}

void TimelinePanel::showTimeline(PatrolTimeline timeline) {
    m_timeline = std::move(timeline);
    const QSignalBlocker quiet(m_jams);
    m_jams->clear();
    std::vector<int> flags;
    const QIcon icon = themedIcon("x-octagon-fill", QColor(kMarkAlarm));
    for (const Jam& jam : m_timeline->jams) {
        new QListWidgetItem(icon, clockText(jam.tics) + "  " + QString::fromStdString(m_timeline->describe(jam)),
                            m_jams);
        flags.push_back(jam.tics);
    }
    m_slider->setFlags(std::move(flags));
    m_summary->setText(m_timeline->patrollers.empty() ? tr("Nobody patrols this map on this skill.")
                                                      : tr("Patrollers: %1. Jammed within %2: %3.")
                                                            .arg(m_timeline->patrollers.size())
                                                            .arg(clockText(kPreviewTics))
                                                            .arg(m_timeline->jams.size()));
    m_workbench.mapView().redraw();
}

void TimelinePanel::setPlaying(bool playing) {
    m_play->setIcon(themedIcon(playing ? "pause-fill" : "play-fill"));
    m_play->setToolTip(playing ? tr("Pause") : tr("Animate the patrols"));
    m_sinceTick.start();
    if (playing)
        m_ticker.start();
    else
        m_ticker.stop();
}

void TimelinePanel::advance() {
    m_ticsOwed += static_cast<double>(m_sinceTick.restart()) * kTicsPerSecond * m_speed->currentData().toInt() / 1000;
    const auto whole = static_cast<int>(m_ticsOwed);
    m_ticsOwed -= whole;
    m_slider->setValue(tics() + whole);
    if (tics() == kPreviewTics)
        setPlaying(false);
}

void TimelinePanel::showTime() {
    m_clock->setText(clockText(tics()));
    m_survey.setTics(isVisible() ? tics() : 0);
    m_workbench.mapView().redraw();
}

void TimelinePanel::goToJam(int row) {
    if (!m_timeline || row < 0)
        return;
    const Jam& jam = m_timeline->jams[row];
    showMoment(jam.tics);
    m_workbench.goTo(m_workbench.document().currentId(), jam.tile);
}

}  // namespace ww
