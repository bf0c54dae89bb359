#pragma once

#include "engine/rules/definitions.h"
#include "formats/exchange/code_lists.h"

#include <nlohmann/json_fwd.hpp>

namespace ww {

/// An object as text in which each entry of a list has a line of its own, which suits both people and git.
[[nodiscard]] std::string oneEntryALine(const nlohmann::ordered_json& file);

/// A mod's definitions file, which may be empty, with an entry for each listed code in place of any that it had.
/// `current` is what the mod's codes mean so far. All else in the file stays, laid out one entry a line.
[[nodiscard]] Result<std::string> withListedCodes(std::string_view json, Definitions current, const CodeLists& lists);

/// The same file with these limits.
[[nodiscard]] Result<std::string> withLimits(std::string_view json, const Limits& limits);

}  // namespace ww
