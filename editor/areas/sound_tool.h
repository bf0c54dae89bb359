#pragma once

#include "editor/mapview/map_tool.h"

#include <QVariantAnimation>

#include <optional>
#include <set>

namespace ww {

class AreaFocus;
class LegendBox;
class Panel;
class Workbench;

/// Fires a shot wherever the pointer is. A click on the floor pins it there, and one on a door opens or shuts that.
class SoundTool final : public MapTool {
public:
    SoundTool(Workbench& workbench, AreaFocus& focus, LegendBox& legend, Panel& panel);

    /// Buttons for the strip above the map.
    [[nodiscard]] QWidget* makeOptions();

    void activate() override;
    void deactivate() override;
    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void hover(const ToolEvent& event) override;
    void leave() override { m_pointed.reset(); }
    bool keyPress(const QKeyEvent& event) override;
    void paint(const MapCanvas& canvas) override;
    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }

private:
    [[nodiscard]] bool isFloor(TilePos tile) const;
    void setOpenDoors(std::set<TilePos> doors);
    void showSpread();
    [[nodiscard]] QString captionFor(TilePos tile) const;

    Workbench& m_workbench;
    AreaFocus& m_focus;
    LegendBox& m_legend;
    Panel& m_panel;
    QVariantAnimation m_spread;
    std::optional<TilePos> m_pinnedOn;
    std::optional<TilePos> m_pointed;
    bool m_draggingShot = false;
};

}  // namespace ww
