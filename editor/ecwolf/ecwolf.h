#pragma once

namespace ww {

class Workbench;

/// What only ECWolf mods need: the panel and the marks for UWMF, its two commands, and reloading scripts.
void installEcWolf(Workbench& workbench);

}  // namespace ww
