#include "editor/app/features.h"

#include "editor/app/command_palette.h"
#include "editor/app/help_commands.h"
#include "editor/app/manual.h"
#include "editor/app/shortcut_dialog.h"
#include "editor/app/status_bar.h"
#include "editor/app/theme.h"
#include "editor/app/undo_commands.h"
#include "editor/app/view_commands.h"
#include "editor/areas/areas.h"
#include "editor/assets/browsers.h"
#include "editor/definitions/definitions_editor.h"
#include "editor/ecwolf/ecwolf.h"
#include "editor/exchange/exchange.h"
#include "editor/exchange/palette_commands.h"
#include "editor/files/mod_commands.h"
#include "editor/files/recovery.h"
#include "editor/files/releasing.h"
#include "editor/files/set_files.h"
#include "editor/files/set_watch.h"
#include "editor/maplist/map_commands.h"
#include "editor/maptools/map_tools.h"
#include "editor/overlays/overlays.h"
#include "editor/panels/drawing_panels.h"
#include "editor/patrols/patrols.h"
#include "editor/pixels/pixel_editor.h"
#include "editor/play/play.h"
#include "editor/playtest/playtest.h"
#include "editor/preview/preview_feature.h"
#include "editor/problems/problems.h"
#include "editor/proof/proof.h"
#include "editor/rooms/rooms.h"
#include "editor/sheets/sheet_tools.h"

namespace ww {

Features installFeatures(Workbench& workbench) {
    installThemes(workbench);
    SetFiles& files = installSetFiles(workbench);
    QAction* chooseBase = installModCommands(workbench, files);
    Recovery& recovery = installRecovery(workbench, files);
    installExchange(workbench);
    installPaletteCommands(workbench);
    const QList<QAction*> undoAndRedo = installUndoCommands(workbench);
    installViewCommands(workbench);
    installStatusBar(workbench);
    installMapList(workbench);
    installCommandPalette(workbench);
    installShortcutDialog(workbench);
    installHelpCommands(workbench);
    installSetWatch(workbench, files);

    // Tools, panels and toolbar buttons appear in this order. The first tool is active at the start.
    MapTools& tools = installMapTools(workbench);
    installDrawingPanels(workbench, tools);
    auto [survey, legend, toggles] = installOverlays(workbench);
    const Patrols patrols = installPatrols(workbench, survey);
    installRooms(workbench, tools, patrols.watch);
    installAreas(workbench, survey, legend, patrols.showMoment);
    const CheckToggles checks = installProblems(workbench);
    toggles.problems = checks.markers;
    toggles.reach = checks.reach;
    toggles.sprites = checks.sprites;
    installOverlayPresets(workbench, toggles);
    installPreview(workbench);
    installEcWolf(workbench);
    const auto [player, play] = installPlay(workbench, legend);
    DefinitionsEditor& definitions =
        installDefinitionsEditor(workbench, {tools, undoAndRedo + QList{files.commands().save, &play}});
    std::vector<AssetTool> artTools = sheetTools(workbench);
    artTools.insert(artTools.begin(), installPixelEditor(workbench, undoAndRedo + QList{files.commands().save, &play}));
    installAssetBrowsers(workbench, {tools, player, undoAndRedo, files.commands().save, chooseBase,
                                     std::bind_front(&DefinitionsEditor::makeObjectOf, &definitions), artTools});
    installProof(workbench, player);
    installPlaytest(workbench, player);
    installReleasing(workbench, files);
    return {files, recovery, play, *installManual(workbench)};
}

}  // namespace ww
