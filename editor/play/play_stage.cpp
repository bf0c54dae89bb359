#include "editor/play/play_stage.h"

#include "editor/play/game_view.h"
#include "editor/play/play_controller.h"
#include "editor/play/play_pane.h"
#include "editor/workbench/workbench.h"

#include <QDockWidget>
#include <QMainWindow>

namespace ww {

PlayStage::PlayStage(Workbench& workbench, PlayController& controller, PlayCommands commands)
    : QObject(&workbench), m_workbench(workbench), m_controller(controller), m_commands(std::move(commands)) {
    const auto keepIn = [this](bool& setting) {
        return [this, &setting](bool on) {
            setting = on;
            arrange();
        };
    };
    m_commands.arrangement << workbench.actions().addSetting(
        {.id = "play.beside-map",
         .text = tr("Play &Beside the Map"),
         .menu = "Play",
         .group = 40,
         .icon = "layout-split",
         .help = tr("Keep the map in view, with the game shown live on it.")},
        true, keepIn(m_besideMap));
    m_commands.arrangement << workbench.actions().addSetting({.id = "play.full-screen",
                                                              .text = tr("Play on the &Full Screen"),
                                                              .menu = "Play",
                                                              .group = 40,
                                                              .icon = "arrows-fullscreen",
                                                              .shortcut = "F11",
                                                              .help = tr("Give the game the whole screen.")},
                                                             false, keepIn(m_fullScreen));
    connect(&controller, &PlayController::started, this, &PlayStage::open);
    connect(&controller, &PlayController::stopped, this, &PlayStage::close);
}

PlayStage::~PlayStage() {
    // The pane must go before the controller, and hear nothing from it when its view loses the focus on the way.
    m_controller.disconnect();
    delete m_pane;
}

void PlayStage::open() {
    if (!m_pane)
        m_pane = new PlayPane(m_workbench, m_controller, m_commands);
    if (QMainWindow& window = m_workbench.window(); m_editingLayout.isEmpty()) {
        // The game needs the room. The palette's side stays, for editing while paused.
        m_editingLayout = window.saveState();
        for (QDockWidget* dock : window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
            if (!dock->isFloating() && window.dockWidgetArea(dock) != Qt::RightDockWidgetArea)
                dock->hide();
        }
    }
    arrange();
    m_pane->view().engage();
}

void PlayStage::close() {
    arrange();
    m_workbench.window().restoreState(std::exchange(m_editingLayout, {}));
    m_workbench.mapView().setFocus();
}

void PlayStage::arrange() {
    if (!m_pane)
        return;
    const bool playing = m_controller.session() != nullptr;
    const StageMode shown = m_besideMap ? StageMode::BesideMap : StageMode::InsteadOfMap;
    m_workbench.setStage(m_pane, playing ? shown : StageMode::Hidden);
    m_pane->setFullScreen(playing && m_fullScreen);
}

}  // namespace ww
