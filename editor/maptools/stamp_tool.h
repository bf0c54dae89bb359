#pragma once

#include "editor/maptools/selection_editor.h"
#include "editor/mapview/map_tool.h"

class QAction;

namespace ww {

/// Carries a stamp under the pointer, and lays it down with each click.
class StampTool final : public QObject, public MapTool {
    Q_OBJECT

public:
    enum class Use : std::uint8_t {
        Once,  ///< The first click without Shift leaves the stamp selected, ready to be moved.
        Repeatedly,
    };

    StampTool(Workbench& bench, SelectionEditor& editor, const DrawingOptions& options);

    /// Its own, and that of the tool which takes over once a stamp is laid down or put away.
    void setToolActions(QAction& own, QAction& select);
    /// Makes this the active tool.
    void hold(Stamp stamp, Use use);
    void turn(Turn turn);

    /// Takes up the selection, if there is one.
    void activate() override;
    void deactivate() override { leave(); }
    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override { hover(event); }
    void release(const ToolEvent& event) override;
    void cancel() override { m_pressed = false; }
    void hover(const ToolEvent& event) override { m_pointed = event.tile; }
    void leave() override { m_pointed.reset(); }
    bool keyPress(const QKeyEvent& event) override;
    void paint(const MapCanvas& canvas) override;

private:
    [[nodiscard]] TilePos cornerFor(TilePos pointed) const;

    Workbench& m_bench;
    SelectionEditor& m_editor;
    const DrawingOptions& m_options;
    QAction* m_action = nullptr;
    QAction* m_select = nullptr;
    std::optional<Stamp> m_stamp;
    Use m_use = Use::Repeatedly;
    std::optional<TilePos> m_pointed;
    bool m_pressed = false;
};

}  // namespace ww
