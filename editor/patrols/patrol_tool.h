#pragma once

#include "editor/mapview/map_tool.h"
#include "tools/analysis/patrols.h"
#include "tools/edit/patrol.h"

#include <QObject>

namespace ww {

class MapSurvey;
class Workbench;

/// Click an enemy, then its waypoints: each click lays the whole loop anew, as one undo step. Dragging any tile of a
/// route reroutes it, and the right button takes a corner out.
class PatrolTool final : public MapTool {
public:
    PatrolTool(Workbench& workbench, MapSurvey& survey);

    void activate() override;
    void deactivate() override;
    void press(const ToolEvent& event) override;
    void doubleClick(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void cancel() override;
    void hover(const ToolEvent& event) override;
    void leave() override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(const MapCanvas& canvas) override;
    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }

private:
    struct Press {
        TilePos tile;
        std::optional<TilePos> routeOf;  ///< The patroller whose route was taken hold of.
        bool dragged = false;
    };

    /// What a click or a drop on the pointed tile would do.
    struct Preview {
        std::optional<PatrolRoute> route;  ///< Empty if it is refused.
        std::vector<PatrolRoute> others;
        QString message;
    };

    [[nodiscard]] bool isEnemy(TilePos tile) const;
    [[nodiscard]] const PatrolRoute* routeThrough(TilePos tile) const;
    [[nodiscard]] bool isRerouting() const { return m_press && m_press->routeOf && m_press->dragged; }
    /// Edits are of the current map.
    [[nodiscard]] Result<PatrolPlan> planWaypoint(TilePos tile) const;
    [[nodiscard]] Result<PatrolPlan> planMove(TilePos enemy, TilePos from, std::optional<TilePos> to) const;
    [[nodiscard]] std::optional<Preview> makePreview() const;

    void pointAt(std::optional<TilePos> tile);
    void select(std::optional<TilePos> enemy);
    void click(TilePos tile);
    void addWaypoint(TilePos tile);
    void reroute(TilePos enemy, TilePos from, std::optional<TilePos> to);
    void followMap();

    Workbench& m_workbench;
    MapSurvey& m_survey;
    QObject m_connections;
    std::optional<TilePos> m_enemy;
    std::vector<TilePos> m_waypoints;
    std::vector<Map> m_stages;  ///< The map before the first waypoint and after each, by which an undo is recognized.
    std::optional<Press> m_press;
    std::optional<TilePos> m_pointed;
    std::optional<Preview> m_preview;
    bool m_previewIsStale = false;
};

}  // namespace ww
