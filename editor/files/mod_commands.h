#pragma once

class QAction;

namespace ww {

class SetFiles;
class Workbench;

/// The File menu's commands for the set as a whole: its base game, its rules, its backups and what it holds.
/// Returns the command that chooses the base game.
QAction* installModCommands(Workbench& workbench, SetFiles& files);

}  // namespace ww
