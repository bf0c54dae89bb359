#pragma once

namespace ww {

class Workbench;

/// The dialog in which shortcuts are listed and changed.
void installShortcutDialog(Workbench& workbench);

}  // namespace ww
