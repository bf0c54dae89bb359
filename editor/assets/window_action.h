#pragma once

#include "editor/workbench/actions.h"

namespace ww {

/// An action of one window, which the main window's menus and its list of shortcuts do not have.
[[nodiscard]] QAction* makeWindowAction(QWidget& window, const ActionSpec& spec);

}  // namespace ww
