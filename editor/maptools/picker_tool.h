#pragma once

#include "editor/mapview/map_tool.h"

#include <optional>

namespace ww {

class Workbench;

/// Gives the event's button what is on its tile. Shift takes the wall or floor from under an object, and a button
/// that paints a further plane picks from that plane.
void pickBrush(Workbench& bench, const ToolEvent& event);

/// True for Ctrl+click, which picks in every drawing and selecting tool.
[[nodiscard]] inline bool asksToPick(const ToolEvent& event) {
    return event.modifiers.testFlag(Qt::ControlModifier);
}

class PickerTool final : public MapTool {
public:
    explicit PickerTool(Workbench& bench) : m_bench(bench) {}

    void press(const ToolEvent& event) override { drag(event); }
    void drag(const ToolEvent& event) override;
    void hover(const ToolEvent& event) override { m_tile = event.tile; }
    void leave() override { m_tile.reset(); }
    void paint(const MapCanvas& canvas) override;
    [[nodiscard]] QCursor cursor() const override { return Qt::PointingHandCursor; }

private:
    Workbench& m_bench;
    std::optional<TilePos> m_tile;
};

}  // namespace ww
