#include "editor/play/play.h"

#include "editor/play/actor_panel.h"
#include "editor/play/keys_dialog.h"
#include "editor/play/live_map.h"
#include "editor/play/option_widgets.h"
#include "editor/play/play_commands.h"
#include "editor/play/play_controller.h"
#include "editor/play/play_stage.h"
#include "editor/workbench/workbench.h"

#include <QComboBox>
#include <QMainWindow>

namespace ww {

Playing installPlay(Workbench& workbench, LegendBox& legend) {
    Actions& actions = workbench.actions();
    PlayController& controller = *new PlayController(workbench);
    const PlayCommands commands = addPlayCommands(workbench, controller);
    actions.addToolbarWidget(Toolbar::Play, makeOptionBox(playOption("skill"), controller));
    actions.addToolbarWidget(Toolbar::Play, makeOptionBox(playOption("quirks"), controller));
    new PlayStage(workbench, controller, commands);
    LiveMap& liveMap = *new LiveMap(workbench, controller, legend);
    addRecordingCommands(workbench, controller);
    addLaunchCommands(workbench);
    addOptionCommands(actions, controller);

    actions.add({.id = "play.bindings",
                 .text = PlayController::tr("Play &Keys…"),
                 .menu = "Play/Controls",
                 .group = 20,
                 .icon = "keyboard",
                 .help = PlayController::tr("Choose the keys, mouse buttons and controller buttons of the game.")},
                [&] {
                    auto* dialog = new KeysDialog(controller, &workbench.window());
                    dialog->setAttribute(Qt::WA_DeleteOnClose);
                    dialog->open();
                });
    const auto enemy = workbench.panels().add({.id = "enemy",
                                               .title = PlayController::tr("Enemy"),
                                               .icon = "person-bounding-box",
                                               .place = PanelPlace::RightBottom},
                                              [&] { return new ActorPanel(controller, liveMap); });
    QObject::connect(&liveMap, &LiveMap::enemyClicked, &liveMap, [enemy] { enemy.panel->show(); });
    return {controller, *commands.start};
}

}  // namespace ww
