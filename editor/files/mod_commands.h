#pragma once

namespace ww {

class Workbench;

/// The File menu's commands for the set as a whole: its base game, its rules, its backups and what it holds.
void installModCommands(Workbench& workbench);

}  // namespace ww
