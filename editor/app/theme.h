#pragma once

namespace ww {

class Workbench;

/// The light and dark themes, of which the remembered one is applied at once.
void installThemes(Workbench& workbench);

}  // namespace ww
