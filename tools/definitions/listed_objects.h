#pragma once

#include "engine/rules/definitions.h"
#include "formats/exchange/code_lists.h"

namespace ww {

/// The part of applyCodeLists that concerns the object plane.
void applyListedObjects(Definitions& definitions, const std::map<Code, ListedCode>& objects);

}  // namespace ww
