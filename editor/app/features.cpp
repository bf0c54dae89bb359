#include "editor/app/features.h"

#include "editor/app/status_bar.h"
#include "editor/app/theme.h"
#include "editor/app/undo_commands.h"
#include "editor/app/view_commands.h"
#include "editor/files/recovery.h"
#include "editor/files/set_files.h"
#include "editor/preview/preview_feature.h"

namespace ww {

void installFeatures(Workbench& workbench) {
    installThemes(workbench);
    installSetFiles(workbench);
    installRecovery(workbench);
    installUndoCommands(workbench);
    installViewCommands(workbench);
    installStatusBar(workbench);

    // Tools, panels and toolbar buttons appear in this order. The first tool is active at the start.
    installPreview(workbench);
}

}  // namespace ww
