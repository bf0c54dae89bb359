#pragma once

#include "formats/gameset/installed_games.h"

namespace ww {

class Workbench;
struct Features;

/// Floats the first things to do over the map, until one is done: play, start a mod, or open a game.
void showWelcome(Workbench& workbench, const Features& features, const InstallPlaces& places = InstallPlaces::usual());

}  // namespace ww
