#include "editor/panels/drawing_panels.h"

#include "editor/panels/inspector_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/replace_panel.h"
#include "editor/panels/stamps_panel.h"
#include "editor/workbench/workbench.h"

namespace ww {
namespace {

constexpr int kStampGroup = 27;
constexpr int kFindGroup = 40;
constexpr int kPaletteGroup = 72;

template <typename Panel>
Panel& shownPanel(Workbench& bench, const QString& id) {
    return *static_cast<Panel*>(bench.panels().show(id));
}

void addPalette(Workbench& bench) {
    bench.actions().add({.id = "palette.search",
                         .text = QObject::tr("Searc&h the Palette"),
                         .menu = "Tools",
                         .group = kPaletteGroup,
                         .icon = "search",
                         .shortcut = "/",
                         .help = QObject::tr("Type part of a name and press Enter to paint with it.")},
                        [&bench] { shownPanel<PalettePanel>(bench, "palette").beginSearch(); });
    bench.actions().addSetting({.id = "palette.compact",
                                .text = QObject::tr("Palette as a Gri&d"),
                                .menu = "Tools",
                                .group = kPaletteGroup,
                                .icon = "grid-3x3-gap",
                                .help = QObject::tr("Shows more of the palette at once, with names as tooltips.")},
                               false, [](bool) {});
    bench.panels().add({.id = "palette",
                        .title = QObject::tr("Palette"),
                        .icon = "palette",
                        .place = PanelPlace::RightTop,
                        .open = true},
                       [&bench] { return new PalettePanel(bench, *bench.feature<DrawingOptions>()); });
}

void addStamps(Workbench& bench) {
    QAction* save = bench.actions().add({.id = "stamp.save",
                                         .text = QObject::tr("Save as Sta&mp"),
                                         .menu = "Edit",
                                         .group = kStampGroup,
                                         .icon = "bookmark-plus",
                                         .shortcut = "Ctrl+Shift+C",
                                         .help = QObject::tr("Keeps the selection, to be used again in any set.")},
                                        [&bench] { shownPanel<StampsPanel>(bench, "stamps").saveSelection(); });
    save->setEnabled(false);
    QObject::connect(&bench.drawing(), &DrawingState::selectionChanged, save,
                     [save, &bench] { save->setEnabled(!bench.drawing().selection().empty()); });
    bench.panels().add({.id = "stamps",
                        .title = QObject::tr("Stamps"),
                        .icon = "stickies",
                        .place = PanelPlace::RightTop,
                        .open = true},
                       [&bench] { return new StampsPanel(bench); });
}

void addFindAndReplace(Workbench& bench) {
    bench.actions().add({.id = "edit.find",
                         .text = QObject::tr("&Find and Replace"),
                         .menu = "Edit",
                         .group = kFindGroup,
                         .icon = "binoculars",
                         .shortcut = "Ctrl+F; Ctrl+H"},
                        [&bench] { shownPanel<ReplacePanel>(bench, "find").beginSearch(); });
    bench.actions().add({.id = "edit.findNext",
                         .text = QObject::tr("Find Ne&xt"),
                         .menu = "Edit",
                         .group = kFindGroup,
                         .shortcut = "F3"},
                        [&bench] { shownPanel<ReplacePanel>(bench, "find").step(true); });
    bench.actions().add({.id = "edit.findPrevious",
                         .text = QObject::tr("Find Pre&vious"),
                         .menu = "Edit",
                         .group = kFindGroup,
                         .shortcut = "Shift+F3"},
                        [&bench] { shownPanel<ReplacePanel>(bench, "find").step(false); });
    bench.panels().add(
        {.id = "find", .title = QObject::tr("Find"), .icon = "binoculars", .place = PanelPlace::RightTop},
        [&bench] { return new ReplacePanel(bench); });
}

}  // namespace

void installDrawingPanels(Workbench& bench) {
    addPalette(bench);
    addStamps(bench);
    addFindAndReplace(bench);
    bench.panels().add({.id = "inspector",
                        .title = QObject::tr("Inspector"),
                        .icon = "sliders",
                        .place = PanelPlace::RightBottom,
                        .open = true},
                       [&bench] { return new InspectorPanel(bench); });
}

}  // namespace ww
