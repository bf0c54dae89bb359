#pragma once

namespace ww {

class Workbench;

/// The tool that lays patrol routes, and the time slider that plays them.
void installPatrols(Workbench& workbench);

}  // namespace ww
