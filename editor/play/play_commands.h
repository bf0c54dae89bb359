#pragma once

#include <QList>

class QAction;

namespace ww {

class PlayController;
class Workbench;

/// Those that have buttons elsewhere.
struct PlayCommands {
    QAction* start = nullptr;
    QList<QAction*> transport;
    QAction* takeOver = nullptr;
    QList<QAction*> aids;
    QList<QAction*> arrangement;  ///< Where the game is shown.
};

/// Starting and stopping, pausing, stepping, speed and cheats.
PlayCommands addPlayCommands(Workbench& workbench, PlayController& controller);

/// The set's demos, and recordings to and from files.
void addRecordingCommands(Workbench& workbench, PlayController& controller);

/// Starting the current map in DOSBox, Wolf4SDL or ECWolf.
void addLaunchCommands(Workbench& workbench);

}  // namespace ww
