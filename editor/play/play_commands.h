#pragma once

namespace ww {

class PlayController;
class Workbench;

/// Starting and stopping, pausing, stepping, speed and cheats.
void addPlayCommands(Workbench& workbench, PlayController& controller);

/// The set's demos, and recordings to and from files.
void addRecordingCommands(Workbench& workbench, PlayController& controller);

/// Starting the current map in DOSBox, Wolf4SDL or ECWolf.
void addLaunchCommands(Workbench& workbench);

}  // namespace ww
