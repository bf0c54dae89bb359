#pragma once

namespace ww {

class Workbench;

/// The graphics and audio browsers, and the reloading of linked files.
void installAssetBrowsers(Workbench& workbench);

}  // namespace ww
