#pragma once

namespace ww {

class Workbench;

/// Plugs in everything that the editor can do.
void installFeatures(Workbench& workbench);

}  // namespace ww
