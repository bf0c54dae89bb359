#include "editor/play/play_commands.h"

#include "editor/play/play_controller.h"
#include "editor/workbench/workbench.h"
#include "engine/session/start_point.h"

#include <QActionGroup>
#include <QMenu>

namespace ww {
namespace {

void playFromPointer(Workbench& workbench, PlayController& controller) {
    const auto tile = workbench.mapView().tileUnderPointer();
    if (!tile)
        return workbench.showStatus(PlayController::tr("Point at the tile to start on, and use the shortcut."));
    const Document& document = workbench.document();
    if (const auto start = startPointAt(document.definitions(), document.currentMap(), *tile))
        controller.play(*start);
    else
        workbench.showStatus(QString::fromStdString(start.error().describe()));
}

QAction* addStartCommands(Workbench& workbench, PlayController& controller) {
    QAction* start =
        workbench.actions().add({.id = "play.start",
                                 .text = PlayController::tr("&Play"),
                                 .menu = "Play",
                                 .group = 20,
                                 .icon = "play-fill",
                                 .shortcut = "F5",
                                 .toolbar = Toolbar::Play,
                                 .help = PlayController::tr("Play this map from its start, unsaved edits included.")},
                                [&] { controller.play(); });
    workbench.actions().add({.id = "play.start-here",
                             .text = PlayController::tr("Play from &Here"),
                             .menu = "Play",
                             .group = 20,
                             .icon = "geo-alt",
                             .shortcut = "Shift+F5",
                             .help = PlayController::tr("Play this map from the tile under the pointer.")},
                            [&] { playFromPointer(workbench, controller); });
    return start;
}

/// Adds a command that is enabled only during a game.
QAction* addSessionCommand(Actions& actions, PlayController& controller, ActionSpec spec, std::function<void()> run) {
    spec.menu = "Play";
    QAction* action = actions.add(spec, std::move(run));
    action->setEnabled(false);
    QObject::connect(&controller, &PlayController::started, action, [action] { action->setEnabled(true); });
    QObject::connect(&controller, &PlayController::stopped, action, [action] { action->setEnabled(false); });
    return action;
}

void rewindFiveSeconds(Session& session) {
    const Timeline& timeline = session.run().timeline();
    session.seek(timeline.momentAt(timeline.ticsAt(session.run().moment()) - 5 * kTicsPerSecond));
}

void addTransportCommands(Actions& actions, PlayController& controller, PlayCommands& commands) {
    const auto add = [&](ActionSpec spec, std::function<void(Session&)> how) {
        spec.group = 25;
        return addSessionCommand(actions, controller, spec, [&controller, how] { controller.change(how); });
    };
    QAction* stop = addSessionCommand(actions, controller,
                                      {.id = "play.stop",
                                       .text = PlayController::tr("&Stop"),
                                       .group = 20,
                                       .icon = "stop-fill",
                                       .shortcut = "Esc",
                                       .help = PlayController::tr("End the game and go back to editing.")},
                                      [&] { controller.stop(); });
    QAction* pause = add({.id = "play.pause",
                          .text = PlayController::tr("P&ause"),
                          .icon = "pause-fill",
                          .shortcut = "F6",
                          .help = PlayController::tr("Pause, to look around, rewind or edit the map, or play on.")},
                         [](Session& session) { session.setPaused(!session.isPaused()); });
    QAction* back = add({.id = "play.step-back",
                         .text = PlayController::tr("Step Bac&k"),
                         .icon = "skip-start-fill",
                         .shortcut = "F7",
                         .help = PlayController::tr("Pause one frame earlier.")},
                        [](Session& session) { session.seek(session.run().moment() - 1); });
    QAction* forward = add({.id = "play.step",
                            .text = PlayController::tr("Step a Fra&me"),
                            .icon = "skip-end-fill",
                            .shortcut = "F8",
                            .help = PlayController::tr("Pause one frame later.")},
                           &Session::stepFrame);
    add({.id = "play.rewind",
         .text = PlayController::tr("&Rewind Five Seconds"),
         .icon = "skip-backward-fill",
         .shortcut = "Shift+F7",
         .help = PlayController::tr("Pause five seconds earlier, and play on from there when ready.")},
        rewindFiveSeconds);
    QAction* takeOver = add({.id = "play.take-over",
                             .text = PlayController::tr("&Take Over"),
                             .icon = "controller",
                             .help = PlayController::tr("Play on yourself from this moment of the recording.")},
                            [&controller](Session& session) {
                                session.takeOver();
                                session.setAids(controller.aids());
                                session.setPaused(true);
                            });

    commands.transport = {stop, pause, back, forward};
    commands.takeOver = takeOver;
    pause->setCheckable(true);
    const auto follow = [&controller, pause, takeOver] {
        const Session* session = controller.session();
        pause->setChecked(session && session->isPaused());
        takeOver->setVisible(session && session->isWatching());
    };
    follow();
    QObject::connect(&controller, &PlayController::changed, pause, follow);
    QObject::connect(&controller, &PlayController::stopped, pause, follow);
}

void addSpeedCommands(Actions& actions, PlayController& controller) {
    auto* speeds = new QActionGroup(actions.menu("Play/Speed", 25));
    for (const int percent : {200, 100, 50, 25, 10}) {
        QAction* action = actions.add({.id = QString("play.speed.%1").arg(percent),
                                       .text = QString("%1%").arg(percent),
                                       .menu = "Play/Speed",
                                       .help = PlayController::tr("How fast time passes. The rules stay the same.")},
                                      [&controller, percent] { controller.setSpeed(percent / 100.0); });
        action->setCheckable(true);
        action->setChecked(percent == 100);
        speeds->addAction(action);
    }
}

void addAidCommands(Actions& actions, PlayController& controller, PlayCommands& commands) {
    const auto add = [&](ActionSpec spec, bool Aids::* aid) {
        spec.menu = "Play";
        spec.group = 30;
        QAction* action = actions.addToggle(spec, false, [&controller, aid](bool on) {
            Aids aids = controller.aids();
            aids.*aid = on;
            controller.setAids(aids);
        });
        QObject::connect(&controller, &PlayController::settingsChanged, action,
                         [&controller, action, aid] { action->setChecked(controller.aids().*aid); });
        commands.aids << action;
    };
    add({.id = "play.god",
         .text = PlayController::tr("&God Mode"),
         .icon = "shield-fill",
         .shortcut = "F9",
         .help = PlayController::tr("Be hit, but lose no health.")},
        &Aids::god);
    add({.id = "play.no-clipping",
         .text = PlayController::tr("&No Clipping"),
         .icon = "bricks",
         .shortcut = "Shift+F9",
         .help = PlayController::tr("Walk through walls, doors and enemies.")},
        &Aids::noClipping);
    add({.id = "play.weapons",
         .text = PlayController::tr("All &Weapons"),
         .icon = "bullseye",
         .help = PlayController::tr("Have every weapon, and 99 rounds.")},
        &Aids::weapons);
    add({.id = "play.keys",
         .text = PlayController::tr("Both K&eys"),
         .icon = "key-fill",
         .help = PlayController::tr("Have the gold and the silver key.")},
        &Aids::keys);
}

}  // namespace

PlayCommands addPlayCommands(Workbench& workbench, PlayController& controller) {
    PlayCommands commands{.start = addStartCommands(workbench, controller)};
    addTransportCommands(workbench.actions(), controller, commands);
    addSpeedCommands(workbench.actions(), controller);
    addAidCommands(workbench.actions(), controller, commands);
    return commands;
}

}  // namespace ww
