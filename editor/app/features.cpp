#include "editor/app/features.h"

#include "editor/app/command_palette.h"
#include "editor/app/help_commands.h"
#include "editor/app/shortcut_dialog.h"
#include "editor/app/status_bar.h"
#include "editor/app/theme.h"
#include "editor/app/undo_commands.h"
#include "editor/app/view_commands.h"
#include "editor/areas/areas.h"
#include "editor/assets/browsers.h"
#include "editor/exchange/exchange.h"
#include "editor/files/mod_commands.h"
#include "editor/files/recovery.h"
#include "editor/files/set_files.h"
#include "editor/files/set_watch.h"
#include "editor/maplist/map_commands.h"
#include "editor/maptools/map_tools.h"
#include "editor/overlays/overlays.h"
#include "editor/panels/drawing_panels.h"
#include "editor/patrols/patrols.h"
#include "editor/play/play.h"
#include "editor/preview/preview_feature.h"
#include "editor/problems/problems.h"
#include "editor/proof/proof.h"
#include "editor/start/manual.h"
#include "editor/start/releasing.h"

namespace ww {

void installFeatures(Workbench& workbench) {
    installThemes(workbench);
    installSetFiles(workbench);
    installModCommands(workbench);
    installRecovery(workbench);
    installExchange(workbench);
    installUndoCommands(workbench);
    installViewCommands(workbench);
    installStatusBar(workbench);
    installMapList(workbench);
    installCommandPalette(workbench);
    installShortcutDialog(workbench);
    installHelpCommands(workbench);
    installSetWatch(workbench);

    // Tools, panels and toolbar buttons appear in this order. The first tool is active at the start.
    installMapTools(workbench);
    installDrawingPanels(workbench);
    installOverlays(workbench);
    installAreas(workbench);
    installPatrols(workbench);
    installAssetBrowsers(workbench);
    installProblems(workbench);
    installPreview(workbench);
    installPlay(workbench);
    installProof(workbench);
    installReleasing(workbench);
    installManual(workbench);
}

}  // namespace ww
