#pragma once

#include "editor/maptools/drawing_options.h"
#include "editor/mapview/map_tool.h"
#include "engine/rules/definitions.h"
#include "tools/rooms/room_plan.h"

#include <QObject>

namespace ww {

class RouteWatch;
class Workbench;

/// All that a room tool's result depends on. Hovering is a gesture of the left button that has not moved.
struct RoomGesture {
    const Map& map;  ///< As it was before the gesture.
    const Definitions& game;
    const TileList& path;  ///< Every tile that the pointer has crossed, without gaps. Never empty.
    Brush brush;
    int brushSize = 1;
    Qt::KeyboardModifiers modifiers;

    [[nodiscard]] TilePos from() const { return path.front(); }
    [[nodiscard]] TilePos to() const { return path.back(); }
};

struct Proposal {
    QString label;  ///< Of the undo step. It must not change during a gesture.
    Result<RoomPlan> plan;
    bool showsSize = false;
};

/// What the room tools need from the rest of the editor.
struct RoomBench {
    Workbench& workbench;
    const DrawingOptions& options;
    RouteWatch& routes;
};

/// A tool whose every gesture is a RoomPlan. It shows the plan under the pointer and in the map during a drag, marks
/// what it would overwrite, and says why if it is refused.
class PlanTool : public QObject, public MapTool {
public:
    using Planner = std::function<Proposal(const RoomGesture&)>;

    PlanTool(const RoomBench& bench, Planner planner);

    void deactivate() override { leave(); }
    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void cancel() override;
    void hover(const ToolEvent& event) override;
    void leave() override;
    void paint(const MapCanvas& canvas) override;
    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }

protected:
    [[nodiscard]] Workbench& workbench() const { return m_bench.workbench; }
    [[nodiscard]] bool isDragging() const { return m_button != Qt::NoButton; }
    /// Makes a plan for the current map one step, or says why not. Returns whether it could.
    bool carryOut(const Proposal& proposal);
    /// Call it when the planner would now answer differently.
    void planAfresh();

private:
    const Proposal& proposal();

    RoomBench m_bench;
    Planner m_planner;
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    TileList m_path;
    std::optional<TilePos> m_restingOn;  ///< Where the last gesture ended, whose result a preview would hide.
    std::optional<Proposal> m_proposal;
};

}  // namespace ww
