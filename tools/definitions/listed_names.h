#pragma once

#include "engine/rules/definitions.h"

// Other editors' names spell out facing and skill, which our definitions keep apart from the name.
namespace ww {

/// Whether a name has this word, given in lower case.
[[nodiscard]] bool hasWord(std::string_view name, std::string_view word);

/// From "E/W" or "N/S".
[[nodiscard]] std::optional<Passage> passageInName(std::string_view name);
/// "Door (Gold Key - E/W)" becomes "Door (Gold Key)".
[[nodiscard]] std::string withoutPassage(std::string name);
/// "Start position N" becomes "Start position".
[[nodiscard]] std::string withoutCompassPoint(const std::string& name);

/// WDC's type for a name such as "Guard 3/M/N", which is all that MapEdit's files say of an enemy. Otherwise empty.
[[nodiscard]] std::string enemyTypeInName(std::string_view name);
/// "Guard 3/M/N" and "Guard 3 (Moving)" become "Guard".
[[nodiscard]] std::string bareEnemyName(std::string_view name);

}  // namespace ww
