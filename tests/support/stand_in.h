// The program tests/support/engine/main.cpp, for tests that start another engine.
#pragma once

#include "tests/support/test.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace ww::test {

/// Has the stand-in report to `folder`, and gives its path.
inline Path standInReportingTo(const Path& folder) {
    qputenv("WOLFWRIGHT_STAND_IN", pathText(folder).toLocal8Bit());
    return QStandardPaths::findExecutable("stand-in-engine", {QCoreApplication::applicationDirPath()}).toStdU16String();
}

/// A Windows program for a mod. On Windows it is the stand-in itself. Elsewhere the stand-in plays Wine's part.
inline Bytes ownProgramOf(const Path& standIn) {
    if (kIsWindows)
        return must(readFile(standIn));
    const std::string header = "MZ" + std::string(58, ' ') + std::string("@\0\0\0PE\0\0", 8);
    return {header.begin(), header.end()};
}

}  // namespace ww::test
