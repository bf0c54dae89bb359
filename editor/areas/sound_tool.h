#pragma once

#include "editor/mapview/map_tool.h"
#include "engine/sim/game_state.h"

#include <QVariantAnimation>

#include <functional>
#include <optional>
#include <set>

class QToolButton;

namespace ww {

class AreaFocus;
class LegendBox;
class Panel;
class Workbench;

/// Fires a shot wherever the pointer is. A click on the floor pins it there, one on a door opens or shuts that, and
/// one on an enemy turns the question round, to show where a shot would wake it.
class SoundTool final : public MapTool {
public:
    SoundTool(Workbench& workbench, AreaFocus& focus, LegendBox& legend, Panel& panel);

    /// Buttons for the strip above the map.
    [[nodiscard]] QWidget* makeOptions(const std::function<void(int)>& showMoment);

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
    void pin(std::optional<TilePos> tile);
    /// The place in the survey's list of the enemy whose post this is.
    [[nodiscard]] std::optional<std::size_t> enemyAt(std::optional<TilePos> tile) const;
    void askAbout(std::optional<TilePos> enemy);
    void paintWhereItWakes(const MapCanvas& canvas, std::size_t enemy);
    void makeHear(TilePos listener);
    void playOut();
    [[nodiscard]] QString captionFor(TilePos tile) const;

    Workbench& m_workbench;
    AreaFocus& m_focus;
    LegendBox& m_legend;
    Panel& m_panel;
    QVariantAnimation m_spread;
    QVariantAnimation m_chase;
    QToolButton* m_makeHear = nullptr;
    std::optional<TilePos> m_askedAbout;
    std::optional<Grid<Alarm>> m_alarms;
    std::optional<TilePos> m_pinnedOn;
    std::optional<TilePos> m_pointed;
    bool m_draggingShot = false;
};

}  // namespace ww
