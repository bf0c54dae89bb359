#pragma once

#include "engine/rules/definitions.h"
#include "formats/exchange/code_lists.h"

#include <nlohmann/json_fwd.hpp>

namespace ww {

/// An object as text in which each entry of a list has a line of its own, which suits both people and git.
[[nodiscard]] std::string oneEntryALine(const nlohmann::ordered_json& file);

/// A mod's definitions file, which may be empty, with an entry for each listed code in place of any that it had.
/// `current` is what the mod's codes mean so far. All else in the file stays, comments included.
[[nodiscard]] Result<std::string> withListedCodes(std::string_view json, Definitions current, const CodeLists& lists);

/// The same file with these limits.
[[nodiscard]] Result<std::string> withLimits(std::string_view json, const Limits& limits);

/// The same file with this palette, to the six bits that VGA has.
[[nodiscard]] Result<std::string> withPalette(std::string_view json, const Palette& palette);

/// From a map's slot to its new one, or to none if the map is gone. Slots that are not named stay.
using SlotMoves = std::map<int, std::optional<int>>;

/// The same file with each `levels` entry where its map has gone, and leading to the same maps as before.
[[nodiscard]] Result<std::string> withLevelsMoved(std::string_view json, const SlotMoves& moves);

/// One file that says what two do when `upper` is laid over `lower`. Either may be empty.
[[nodiscard]] Result<std::string> joinedDefinitions(std::string_view lower, std::string_view upper);

/// Only the file's ammunition, weapons, pickups and actors.
[[nodiscard]] Result<std::string> castAlone(std::string_view json);

}  // namespace ww
