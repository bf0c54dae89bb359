#pragma once

namespace ww {

class Workbench;

/// File > Import and File > Export: other editors' maps and definitions.
void installExchange(Workbench& workbench);

}  // namespace ww
