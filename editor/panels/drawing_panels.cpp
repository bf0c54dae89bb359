#include "editor/panels/drawing_panels.h"

#include "editor/maptools/map_tools.h"
#include "editor/panels/inspector_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/replace_panel.h"
#include "editor/panels/stamps_panel.h"
#include "editor/workbench/workbench.h"

#include <QDockWidget>

namespace ww {
namespace {

constexpr int kStampGroup = 27;
constexpr int kFindGroup = 40;
constexpr int kPaletteGroup = 72;

Panel* addPalette(Workbench& bench, const MapTools& tools) {
    QAction* search =
        bench.actions().add({.id = "palette.search",
                             .text = QObject::tr("Searc&h the Palette"),
                             .menu = "Tools",
                             .group = kPaletteGroup,
                             .icon = "search",
                             .shortcut = "/",
                             .help = QObject::tr("Type part of a name and press Enter to paint with it.")},
                            [] {});
    QAction* compact =
        bench.actions().addSetting({.id = "palette.compact",
                                    .text = QObject::tr("Palette as a Gri&d"),
                                    .menu = "Tools",
                                    .group = kPaletteGroup,
                                    .icon = "grid-3x3-gap",
                                    .help = QObject::tr("Shows more of the palette at once, with names as tooltips.")},
                                   false, [](bool) {});
    const auto panel =
        bench.panels().add({.id = "palette",
                            .title = QObject::tr("Palette"),
                            .icon = "palette",
                            .place = PanelPlace::RightTop,
                            .open = true},
                           [&bench, &tools, compact] { return new PalettePanel(bench, tools, *compact); });
    QObject::connect(search, &QAction::triggered, &bench, [panel] { panel.shown().beginSearch(); });
    return panel.panel;
}

void addStamps(Workbench& bench, const MapTools& tools) {
    QAction* save = bench.actions().add({.id = "stamp.save",
                                         .text = QObject::tr("Save as Sta&mp"),
                                         .menu = "Edit",
                                         .group = kStampGroup,
                                         .icon = "bookmark-plus",
                                         .shortcut = "Ctrl+Shift+C",
                                         .help = QObject::tr("Keeps the selection, to be used again in any set.")},
                                        [] {});
    save->setEnabled(false);
    QObject::connect(&bench.drawing(), &DrawingState::selectionChanged, save,
                     [save, &bench] { save->setEnabled(!bench.drawing().selection().empty()); });
    const auto panel = bench.panels().add({.id = "stamps",
                                           .title = QObject::tr("Stamps"),
                                           .icon = "stickies",
                                           .place = PanelPlace::RightTop,
                                           .open = true},
                                          [&bench, &tools, save] { return new StampsPanel(bench, tools, save); });
    QObject::connect(save, &QAction::triggered, &bench, [panel] { panel.shown().saveSelection(); });
}

void addFindAndReplace(Workbench& bench) {
    const auto panel = bench.panels().add(
        {.id = "find", .title = QObject::tr("Find"), .icon = "binoculars", .place = PanelPlace::RightTop},
        [&bench] { return new ReplacePanel(bench); });
    bench.actions().add({.id = "edit.find",
                         .text = QObject::tr("&Find and Replace"),
                         .menu = "Edit",
                         .group = kFindGroup,
                         .icon = "binoculars",
                         .shortcut = "Ctrl+F; Ctrl+H"},
                        [panel] { panel.shown().beginSearch(); });
    bench.actions().add({.id = "edit.findNext",
                         .text = QObject::tr("Find Ne&xt"),
                         .menu = "Edit",
                         .group = kFindGroup,
                         .shortcut = "F3"},
                        [panel] { panel.shown().step(true); });
    bench.actions().add({.id = "edit.findPrevious",
                         .text = QObject::tr("Find Pre&vious"),
                         .menu = "Edit",
                         .group = kFindGroup,
                         .shortcut = "Shift+F3"},
                        [panel] { panel.shown().step(false); });
}

}  // namespace

void installDrawingPanels(Workbench& bench, const MapTools& tools) {
    const Panel* palette = addPalette(bench, tools);
    addStamps(bench, tools);
    addFindAndReplace(bench);
    Panel* inspector = bench.panels()
                           .add({.id = "inspector",
                                 .title = QObject::tr("Inspector"),
                                 .icon = "sliders",
                                 .place = PanelPlace::RightBottom},
                                [&bench] { return new InspectorPanel(bench); })
                           .panel;
    QObject::connect(&bench.drawing(), &DrawingState::selectionChanged, &bench, [&bench, palette, inspector] {
        // Opening the first panel of its side would move the map under the pointer.
        if (!palette->dock().isHidden() || bench.drawing().selection().empty())
            inspector->setHasContent(!bench.drawing().selection().empty());
    });
}

}  // namespace ww
