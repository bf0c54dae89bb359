#pragma once

#include "editor/document/document.h"
#include "editor/mapview/map_view.h"
#include "engine/session/run_log.h"

#include <QTimer>

class QAction;

namespace ww {

class LegendBox;
class PlayController;
class Workbench;

/// What the map shows of play: the game while it runs, and its trail and counts afterwards.
class LiveMap : public QObject {
    Q_OBJECT

public:
    LiveMap(Workbench& workbench, PlayController& controller, LegendBox& legend);
    ~LiveMap() override;

    /// The id of the enemy that is being watched, or 0.
    [[nodiscard]] int selectedActor() const { return m_selected; }
    void selectActor(int id);
    /// Selects the enemy near a point in tiles, if there is one.
    void selectNear(QPointF point);

signals:
    void selectionChanged();
    void enemyClicked();

private:
    /// The latest figures of a map that was played.
    struct Visit {
        int slot = 0;
        Counts counts;
        Counts totals;

        bool operator==(const Visit&) const = default;
    };
    /// How the editor was before play began.
    struct Before {
        MapId map;
        MapView::Camera camera;
        QAction* tool = nullptr;
    };

    /// Whether the current map is the one in play.
    [[nodiscard]] bool isLive() const;
    /// Null unless the current map has a trail to show.
    [[nodiscard]] const Visit* shownVisit() const;
    void paint(const MapCanvas& canvas) const;
    void begin();
    void follow();
    void end();
    void refresh();
    void refreshCounts();

    Workbench& m_workbench;
    PlayController& m_controller;
    std::shared_ptr<Overlay> m_overlay;
    QAction* m_watchTool = nullptr;
    LegendBox* m_counts = nullptr;
    QTimer m_refreshTimer;
    bool m_showsTrail = true;
    int m_selected = 0;
    std::optional<Before> m_before;
    std::optional<std::pair<int, TilePos>> m_followed;

    std::map<MapId, Visit> m_visits;
    RunLog m_lastRun;
};

}  // namespace ww
