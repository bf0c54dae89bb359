#pragma once

#include "editor/workbench/actions.h"
#include "tools/assets/shelf.h"

class QWidget;

namespace ww {

/// A command that another feature adds to the graphics browser.
struct AssetTool {
    ActionSpec spec;
    std::function<bool(AssetPlace)> suits;
    /// Dialogs appear over the widget. It may give a place to show next.
    std::function<std::optional<AssetPlace>(AssetPlace, QWidget&)> run;
};

}  // namespace ww
