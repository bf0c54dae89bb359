// UWMF levels as planes of codes, and back.
#pragma once

#include "formats/ecwolf/uwmf.h"
#include "tools/ecwolf/codebook.h"

namespace ww {

/// Walls, objects, flats, a plane of wiring that stays empty, and tags.
constexpr int kTextLevelPlanes = 5;

/// What a cell with no flat of its own shows.
struct PlainColours {
    std::string floor = "#717171";
    std::string ceiling = "#383838";
};

/// The colours that most of a level's open cells have.
[[nodiscard]] PlainColours plainColoursOf(const UwmfLevel& level, PlainColours usual);

[[nodiscard]] Map mapOfUwmf(const UwmfLevel& level, const PlainColours& colours, const ClassTable& classes,
                            Codebook& codes);

/// `stored`, with each cell in which `wanted` differs from `before` made to say what `wanted` does. `before` is what
/// mapOfUwmf gave for it. With no cells in `stored`, all of them are made.
[[nodiscard]] UwmfLevel uwmfOfMap(const Map& wanted, const UwmfLevel& stored, const Map& before,
                                  const PlainColours& colours, const ClassTable& classes, const CodeLegend& legend);

/// Puts all that only a translator can say in the terms of UWMF, as ECWolf does when it loads a binary level: deaf
/// floors, secret exits and wired switches.
[[nodiscard]] Result<Map> inTermsOfUwmf(Map map, const Definitions& game, Codebook& codes);
/// The same, and the walls that actors stand in become hollow, which happens only in a binary level.
[[nodiscard]] Result<Map> convertedToUwmf(Map binary, const Definitions& game, Codebook& codes);

}  // namespace ww
