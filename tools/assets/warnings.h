#pragma once

#include "tools/assets/shelf.h"

namespace ww {

/// A sentence for each way in which an asset passes what the DOS game can hold or play. None if the project's target
/// is a port without those limits.
[[nodiscard]] std::vector<std::string> limitWarnings(const Project& project, Shelf shelf, const Asset& asset);

/// A sentence for each count that differs in `changed` in a way that breaks the project's target executable.
[[nodiscard]] std::vector<std::string> countWarnings(const Project& project, const GameSet& changed);

}  // namespace ww
