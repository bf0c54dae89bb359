#pragma once

#include "tools/analysis/patrol_timeline.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QToolButton;

namespace ww {

class MapSurvey;
class TimeSlider;
class Workbench;
struct MapCanvas;

/// Plays the map's patrols on a time slider, and lists where they jam.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Workbench& workbench, MapSurvey& survey);

    /// Null until the first simulation has finished.
    [[nodiscard]] const PatrolTimeline* timeline() const { return m_timeline ? &*m_timeline : nullptr; }
    [[nodiscard]] int tics() const;
    void togglePlaying();
    void showMoment(int tics);
    void paintOnMap(const MapCanvas& canvas) const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void simulate();
    void showTimeline(PatrolTimeline timeline);
    void setPlaying(bool playing);
    void advance();
    void showTime();
    void goToJam(int row);

    Workbench& m_workbench;
    MapSurvey& m_survey;
    QToolButton* m_play;
    TimeSlider* m_slider;
    QLabel* m_clock;
    QComboBox* m_speed;
    QLabel* m_summary;
    QListWidget* m_jams;
    std::optional<PatrolTimeline> m_timeline;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    double m_ticsOwed = 0;
};

}  // namespace ww
