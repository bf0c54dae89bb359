#pragma once

#include "tools/project/project.h"

namespace ww {

/// A mod as it was last saved and as it was being edited. Recovery applies the difference to whatever is there later.
struct UnsavedWork {
    std::optional<Project> saved;  ///< Empty if it never was.
    Project edited;
};

/// Keeps both in a new folder. Art and sound that the mod's own folder holds unchanged are left out.
[[nodiscard]] Result<> writeUnsavedWork(const Project& project, const Path& folder);
[[nodiscard]] Result<UnsavedWork> readUnsavedWork(const Path& folder);

/// Version 1 kept only the edited mod, with no base game. `original`, if it is still there, supplies the rest: as it
/// was at `time`, if a backup shows that.
[[nodiscard]] Result<UnsavedWork> readVersion1Work(const Path& folder, const Project* original,
                                                   std::filesystem::file_time_type time);

}  // namespace ww
