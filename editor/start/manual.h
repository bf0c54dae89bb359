#pragma once

namespace ww {

class Workbench;

/// Help > Manual: the pages of docs/, which are built into the editor.
void installManual(Workbench& workbench);

}  // namespace ww
