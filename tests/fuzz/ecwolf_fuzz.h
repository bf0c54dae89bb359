// What the targets for ECWolf's scripts share.
#pragma once

#include "engine/sim/simulation.h"
#include "formats/exchange/wad.h"
#include "tests/fuzz/fuzz.h"
#include "tools/ecwolf/mod.h"
#include "tools/ecwolf/saving.h"

namespace ww::fuzz {

[[nodiscard]] inline Blob levelOfText(ByteView text) {
    return Blob(encodeWad("PWAD", {{"MAP01", Blob()}, {"TEXTMAP", Blob(text)}, {"ENDMAP", Blob()}}));
}

/// Reads a mod that has this lump and a level with a thing of the class A, plays it briefly, and saves it unchanged.
inline void tryMod(const std::string& path, Blob lump) {
    constexpr std::string_view kLevel =
        R"(width = 4; height = 1; zone {} planemap { {-1,0,0},{-1,0,0},{-1,0,0},{-1,0,0} }
        thing { type = "$Player1Start"; x = 0.5; y = 0.5; skill4 = true; }
        thing { type = "A"; x = 2.5; y = 0.5; angle = 180; skill4 = true; })";
    FileContents lumps{{"maps/map01.wad", levelOfText(asBytes(kLevel))},
                       {"mapinfo", Blob(asBytes(R"(gameinfo { translator = "own" })"))}};
    lumps[path] = std::move(lump);
    const EcWolfMod mod({lumps, nullptr, Definitions::builtIn(Edition::Registered)});
    const Definitions game = mod.definitionsFor(mod.content());
    require(lumpsWithEdits(mod, {.set = mod.set(), .ecWolf = mod.content()}, game).value_or(FileContents()) == lumps);
    for (const int slot : mod.set().usedSlots()) {
        Events events;
        GameState state =
            startLevel(game, *mod.set().findMap(slot), {.slot = slot, .quirks = Quirks::modern()}, events);
        for (int frame = 0; frame < 12; ++frame)
            step(game, state,
                 {.buttons = static_cast<std::uint8_t>(frame % 2 == 0 ? button::kUse : button::kAttack), .move = -35},
                 kMaxFrameTics, events);
    }
    std::ignore = mod.set().swap->wall(mod.set().swap->wallCount() - 9);
}

}  // namespace ww::fuzz
