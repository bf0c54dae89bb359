#pragma once

namespace ww {

class Workbench;

/// A box that finds and runs any command, or opens any map, by part of its name.
void installCommandPalette(Workbench& workbench);

}  // namespace ww
