#pragma once

#include "editor/maptools/selection_editor.h"
#include "editor/mapview/map_tool.h"

namespace ww {

/// None for any other key.
[[nodiscard]] Direction directionOfArrowKey(int key);

/// Selects tiles, and moves the selection when it is dragged. Shift adds, and the right button takes away.
class SelectTool final : public MapTool {
public:
    enum class Method : std::uint8_t { Rectangle, Wand, SameTile };

    SelectTool(Workbench& bench, SelectionEditor& editor, const DrawingOptions& options, Method method)
        : m_bench(bench), m_editor(editor), m_options(options), m_method(method) {}

    void deactivate() override { leave(); }
    void press(const ToolEvent& event) override;
    /// Selects a room with its walls and doors.
    void doubleClick(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void cancel() override;
    void hover(const ToolEvent& event) override { m_pointed = event.tile; }
    void leave() override { m_pointed.reset(); }
    bool keyPress(const QKeyEvent& event) override;
    void paint(const MapCanvas& canvas) override;
    [[nodiscard]] QCursor cursor() const override;

private:
    enum class Phase : std::uint8_t { Idle, Replacing, Adding, Subtracting, Grabbed, Moving };

    [[nodiscard]] TileSelection tilesBetween(TilePos from, TilePos to) const;
    void select(TileSelection tiles);

    Workbench& m_bench;
    SelectionEditor& m_editor;
    const DrawingOptions& m_options;
    Method m_method;
    Phase m_phase = Phase::Idle;
    TilePos m_pressed;
    std::optional<TilePos> m_pointed;
    TileSelection m_before;
};

}  // namespace ww
