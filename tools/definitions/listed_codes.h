#pragma once

#include "engine/rules/definitions.h"
#include "formats/exchange/code_lists.h"

namespace ww {

/// Gives each listed code its name, its picture and the nearest behaviour that the engine has (docs/definitions.md).
/// Whatever the lists leave open stays as it is, so applying them twice changes nothing more.
void applyCodeLists(Definitions& definitions, const CodeLists& lists);

}  // namespace ww
