#pragma once

#include "formats/gameset/game_set.h"

namespace ww {

/// One sentence for each way in which a set differs from what id's tools wrote, after its readers' own notes.
[[nodiscard]] std::vector<std::string> odditiesOf(const GameSet& set);

/// One line for each family that the set has, such as "Audio: 87 effects, 27 tracks".
[[nodiscard]] std::vector<std::string> summaryOf(const GameSet& set);

}  // namespace ww
