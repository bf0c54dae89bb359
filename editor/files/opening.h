#pragma once

#include "tools/project/project.h"

#include <QGuiApplication>

namespace ww {

class Workbench;

/// The one set that a path names, or the one that the user picks of several. Shows its own errors.
[[nodiscard]] std::optional<SetLocation> chooseSet(Workbench& workbench, const Path& path);

/// Opens the set that a path names. For a damaged one, says what is wrong and offers the rest. Shows its own errors.
[[nodiscard]] std::optional<Project> loadProject(Workbench& workbench, const Path& path);

/// Asks for a folder or a data file or zip, starting at `start`.
[[nodiscard]] std::optional<Path> browseForSet(Workbench& workbench, bool byFolder, const Path& start);

template <typename Work>
auto withWaitCursor(Work work) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    auto result = work();
    QGuiApplication::restoreOverrideCursor();
    return result;
}

}  // namespace ww
