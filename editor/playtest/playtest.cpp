#include "editor/playtest/playtest.h"

#include "editor/playtest/playtest_panel.h"
#include "editor/workbench/workbench.h"

namespace ww {

void installPlaytest(Workbench& workbench, PlayController& player) {
    auto* tests = new Playtests(workbench, player);
    const auto panel = workbench.panels().add(
        {.id = "playtest", .title = Playtests::tr("Play-test"), .icon = "people", .place = PanelPlace::Bottom},
        [&workbench, tests] { return new PlaytestPanel(workbench, *tests); });
    workbench.actions().add(
        {.id = "play.playtest",
         .text = Playtests::tr("Play-test with Simulated Pla&yers"),
         .menu = "Play",
         .group = 44,
         .icon = "people",
         .shortcut = "Ctrl+F12",
         .help = Playtests::tr("Have simulated players play this map many times, and see how they fare.")},
        [panel] { panel.shown().runTest(); });
}

}  // namespace ww
