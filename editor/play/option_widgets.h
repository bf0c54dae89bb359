// Menus and boxes for the play options. Each follows the controller's settings and changes them.
#pragma once

#include "engine/session/play_options.h"

class QComboBox;
class QMenu;

namespace ww {

class Actions;
class PlayController;

/// Adds every option to the Play menu, as commands named "play.<option>" and "play.<option>.<choice>".
void addOptionCommands(Actions& actions, PlayController& controller);

[[nodiscard]] QComboBox* makeOptionBox(const PlayOption& option, PlayController& controller);

/// The submenu of the Play menu that holds a group's options.
[[nodiscard]] QMenu* optionMenu(Actions& actions, OptionGroup group);

}  // namespace ww
