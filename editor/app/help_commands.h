#pragma once

namespace ww {

class Workbench;

/// The About box.
void installHelpCommands(Workbench& workbench);

}  // namespace ww
