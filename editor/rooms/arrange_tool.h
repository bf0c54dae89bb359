#pragma once

#include "editor/rooms/plan_tool.h"
#include "tools/rooms/room_shape.h"

namespace ww {

/// Drags whatever is under the pointer: an object or door, a room by its floor, or a room's wall or corner.
class ArrangeTool final : public PlanTool {
public:
    explicit ArrangeTool(const RoomBench& bench);

    void deactivate() override;
    void press(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void hover(const ToolEvent& event) override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(const MapCanvas& canvas) override;
    [[nodiscard]] QCursor cursor() const override;

private:
    [[nodiscard]] Proposal propose(const RoomGesture& gesture) const;
    [[nodiscard]] Ground ground() const;
    [[nodiscard]] std::optional<RoomGrip> gripAt(TilePos wall) const;

    std::optional<TilePos> m_chosen;  ///< A tile of the room that was clicked, whose side a shared wall is taken from.
    std::optional<TilePos> m_lastFloor;
    std::optional<TilePos> m_pointed;
    std::optional<RoomGrip> m_grip;  ///< Of the pointed tile.
};

}  // namespace ww
