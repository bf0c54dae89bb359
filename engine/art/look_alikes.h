// Which of Wolfenstein's pictures can stand for one that only Spear of Destiny has.
#pragma once

#include <optional>

namespace ww {

[[nodiscard]] std::optional<int> lookAlikeOfSpearSprite(int number);
[[nodiscard]] std::optional<int> lookAlikeOfSpearWall(int page);

}  // namespace ww
