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

void installPlay(Workbench& workbench) {
    Actions& actions = workbench.actions();
    PlayController& controller = *new PlayController(workbench);
    addPlayCommands(workbench, controller);
    actions.addToolbarWidget(Toolbar::Play, makeOptionBox(playOption("skill"), controller));
    actions.addToolbarWidget(Toolbar::Play, makeOptionBox(playOption("quirks"), controller));
    new PlayStage(workbench, controller);
    LiveMap& liveMap = *new LiveMap(workbench, controller);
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
    workbench.panels().add({.id = kEnemyPanel,
                            .title = PlayController::tr("Enemy"),
                            .icon = "person-bounding-box",
                            .place = PanelPlace::RightBottom},
                           [&] { return new ActorPanel(controller, liveMap); });
}

}  // namespace ww
