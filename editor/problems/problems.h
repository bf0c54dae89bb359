#pragma once

namespace ww {

class Workbench;

/// The live check, with its Problems and Budgets panels, its overlays and its count in the status bar.
void installProblems(Workbench& workbench);

}  // namespace ww
