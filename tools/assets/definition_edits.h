// Changes to a mod's definitions that follow from changes to its assets.
#pragma once

#include "tools/definitions/definitions_file.h"

namespace ww {

class Project;

[[nodiscard]] DefinitionsFile definitionsFileOf(const Project& project);

struct WantedField {
    EntryKey key;
    std::string field;
    FieldValue value;
    bool isStated = false;  ///< Written even if the entry has that value anyway.
};

/// Writes those that do not hold already, by themselves or through the ones in an earlier list.
[[nodiscard]] Result<> setFields(Project& project, const std::vector<WantedField>& wanted);

}  // namespace ww
