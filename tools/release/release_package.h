#pragma once

#include "tools/project/project.h"

namespace ww {

/// What a mod's players would be sent, and what its author should know first.
struct ReleasePackage {
    std::vector<NamedBlob> files;         ///< For writeZip. They depend only on the mod's content.
    GameSet set;                          ///< For pictures of the maps. It has only those that go out.
    std::vector<std::string> errors;      ///< The checker's, a line each.
    std::vector<std::string> registered;  ///< What the files hold of id's registered games.
    std::vector<std::string> warnings;
};

enum class RegisteredData : std::uint8_t { Report, LeaveOut };

/// Checks a mod as it is in memory, and gathers that same mod: each family of files that differs from its base game,
/// its settings and definitions, and a README.TXT, which is the mod's own if it has one.
[[nodiscard]] Result<ReleasePackage> prepareRelease(Project project,
                                                    RegisteredData registered = RegisteredData::Report);

/// The same as a PK3 for ECWolf. Its errors include whatever ECWolf's scripts cannot say.
[[nodiscard]] Result<ReleasePackage> prepareEcWolfRelease(Project project,
                                                          RegisteredData registered = RegisteredData::Report);

}  // namespace ww
