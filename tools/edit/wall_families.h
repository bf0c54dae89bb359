// Walls are of one family if their names match up to a comma or a final number, as "Grey stone 2" and
// "Grey stone, banner" do. Those with a comma are decorated. A wall with no name is a family of its own.
#pragma once

#include "engine/rules/definitions.h"

namespace ww {

struct WallFamily {
    std::vector<Code> plain;
    std::vector<Code> decorated;
};

[[nodiscard]] bool isDecorated(const TileDef& wall);
[[nodiscard]] bool areOfOneFamily(const Definitions& game, Code one, Code other);
/// A switch is a family of its own.
[[nodiscard]] WallFamily familyOf(const Definitions& game, Code wall);

}  // namespace ww
