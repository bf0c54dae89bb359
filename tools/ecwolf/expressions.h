#pragma once

#include "engine/rules/formula.h"
#include "formats/ecwolf/decorate.h"

namespace ww {

/// By name, in small letters.
using Constants = std::map<std::string, double>;

/// The flags that ECWolf names for the actions that are played.
[[nodiscard]] Constants stockConstants();

/// The error has a line, and names no file.
[[nodiscard]] Result<Formula> compileExpression(const ScriptArgument& tokens, const Constants& constants);

}  // namespace ww
