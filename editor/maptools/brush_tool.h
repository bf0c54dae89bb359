#pragma once

#include "editor/maptools/gestures.h"
#include "editor/mapview/map_tool.h"

#include <QObject>

namespace ww {

class Workbench;

/// Any tool that paints with the mouse buttons' brushes. Its shape is worked out afresh from the whole gesture at
/// every move, so the ghost under the pointer, the map during a drag and the final edit always agree.
class BrushTool final : public QObject, public MapTool {
public:
    using Shape = GestureResult (*)(const Gesture&);

    /// `label` names the undo step.
    BrushTool(Workbench& bench, const DrawingOptions& options, Shape shape, QString label);

    void deactivate() override { leave(); }
    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void cancel() override;
    void hover(const ToolEvent& event) override;
    void leave() override;
    void paint(const MapCanvas& canvas) override;
    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }

private:
    [[nodiscard]] bool isDrawing() const { return m_button != Qt::NoButton; }
    const GestureResult& result();
    void forgetGhost();

    Workbench& m_bench;
    const DrawingOptions& m_options;
    Shape m_shape;
    QString m_label;

    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    TileList m_path;  ///< While hovering, the tile under the pointer.
    std::optional<TilePos> m_previousEnd;
    bool m_resting = false;  ///< Still where the last gesture ended, whose result a ghost would hide.
    std::uint32_t m_serial = 0;
    std::optional<GestureResult> m_result;
};

}  // namespace ww
