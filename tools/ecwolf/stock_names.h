// The names that ECWolf gives the chunks of the original's files, by their places.
#pragma once

#include "engine/rules/edition.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ww {

struct GameSet;

[[nodiscard]] std::vector<std::string> wordsOf(std::string_view text);

/// By page, without the doors.
[[nodiscard]] std::vector<std::string> stockWallNames(Edition edition);
[[nodiscard]] std::vector<std::string> stockDoorNames();
/// By number, with the weapons last. A name has its frame and rotation, and is empty where none is known.
[[nodiscard]] std::vector<std::string> stockSpriteNames(Edition edition);
/// By number, to follow "DS", "AL" or "PC".
[[nodiscard]] std::vector<std::string> stockEffectNames(Edition edition);
[[nodiscard]] std::vector<std::string> stockMusicNames(Edition edition);
/// By the chunks of this set.
[[nodiscard]] std::map<int, std::string> stockGraphicNames(const GameSet& set);
/// The effects that each of the stock logical sounds plays.
[[nodiscard]] const std::map<std::string, std::vector<std::string>>& stockLogicalSounds();

/// The name that Wolfwright gives a sprite which has none: a letter, and its number in three characters.
[[nodiscard]] std::string ownSpriteName(char letter, int number);
[[nodiscard]] std::optional<int> numberOfOwnSprite(std::string_view name);
/// "MAP01" for slot 0.
[[nodiscard]] std::string stockLevelName(int slot);
[[nodiscard]] std::optional<int> slotOfStockLevel(std::string_view lump);

}  // namespace ww
