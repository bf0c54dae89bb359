#pragma once

#include "editor/mapview/map_tool.h"
#include "editor/patrols/patrol_commands.h"

#include <QObject>

namespace ww {

class MapSurvey;
class Workbench;

/// Click an enemy, then its waypoints: each click lays the whole loop anew, as one undo step. A click on a route
/// selects it. Dragging reshapes it or, by a walker, moves it, and the right button takes a corner out.
class PatrolTool final : public MapTool {
public:
    PatrolTool(Workbench& workbench, MapSurvey& survey, PatrolCommands& commands);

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
        std::optional<WholePatrol> patrol;  ///< That was taken hold of.
        Qt::KeyboardModifiers modifiers;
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
    [[nodiscard]] bool isRerouting() const { return m_press && m_press->patrol && m_press->dragged; }
    /// Edits are of the current map.
    [[nodiscard]] Result<PatrolPlan> planWaypoint(TilePos tile) const;
    [[nodiscard]] Result<PatrolPlan> planDrag(const Press& press, TilePos to) const;
    [[nodiscard]] static QString labelOfDrag(const Press& press);
    [[nodiscard]] std::optional<Preview> makePreview() const;

    void pointAt(std::optional<TilePos> tile);
    void select(std::optional<TilePos> enemy);
    void click(TilePos tile);
    void addWaypoint(TilePos tile);
    void followMap();

    Workbench& m_workbench;
    MapSurvey& m_survey;
    PatrolCommands& m_commands;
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
