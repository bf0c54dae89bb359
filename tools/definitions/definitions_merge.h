#pragma once

#include "formats/base/result.h"

#include <vector>

namespace ww {

/// The parts in which two definitions files differ, such as "objects 300" and "limits". Comments and layout do not
/// count. An empty text is a file with no entries.
[[nodiscard]] std::vector<std::string> differingDefinitions(std::string_view a, std::string_view b);

struct MergedDefinitions {
    std::string json;
    bool hadConflict = false;
};

/// Adds to `ours` what `theirs` has changed since `ancestor`, field by field, and keeps the comments of both.
[[nodiscard]] Result<MergedDefinitions> mergeDefinitions(std::string_view ancestor, std::string_view ours,
                                                         std::string_view theirs, bool theirsWins);

}  // namespace ww
