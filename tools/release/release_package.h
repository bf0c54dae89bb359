#pragma once

#include "tools/project/project.h"

namespace ww {

/// What a mod's players would be sent, and what its author should know first.
struct ReleasePackage {
    std::vector<NamedBlob> files;       ///< For writeZip. They depend only on the mod's content.
    std::vector<std::string> errors;    ///< The checker's, a line each.
    std::vector<std::string> warnings;  ///< About id's registered data.
};

/// Checks a mod as it was last saved, and gathers the files that differ from its base game, with a README.TXT: the
/// mod's own if it has one.
[[nodiscard]] Result<ReleasePackage> prepareRelease(const Project& project);

}  // namespace ww
