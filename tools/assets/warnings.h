#pragma once

#include "tools/assets/shelf.h"

namespace ww {

/// The most bytes that the project's target can hold of one asset, if it has a limit.
[[nodiscard]] std::optional<std::size_t> byteLimitOn(const Project& project, Shelf shelf);

/// A sentence for each way in which an asset passes what the DOS game can hold or play. None if the project's target
/// is a port without those limits.
[[nodiscard]] std::vector<std::string> limitWarnings(const Project& project, Shelf shelf, const Asset& asset);

/// A sentence for each count that differs in `changed` in a way that breaks the project's target executable.
[[nodiscard]] std::vector<std::string> countWarnings(const Project& project, const GameSet& changed);

/// A sentence if the target would not follow assets of this shelf to new numbers.
[[nodiscard]] std::vector<std::string> renumberingWarnings(const Project& project, Shelf shelf);

}  // namespace ww
