#pragma once

namespace ww {

class Workbench;

/// The tile under the pointer with its codes and their names, long jobs with their Cancel button, and the zoom.
void installStatusBar(Workbench& workbench);

}  // namespace ww
