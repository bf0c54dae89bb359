#pragma once

#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/check/checker.h"
#include "tools/project/project.h"

namespace ww::test {

/// A project of the registered game with no art, and this map in its first two slots.
[[nodiscard]] Project projectAround(const Map& map);
[[nodiscard]] Checker checkerFor(const Project& project, std::string_view target = {});
/// The fault maps, over the shareware's art.
[[nodiscard]] Project openFaults();

/// Each error and warning, as "rule x,y". The next map is the set's concern, so that rule is left out.
[[nodiscard]] QStringList complaintsOf(const MapReport& report);
/// The same for a map by itself.
[[nodiscard]] QString complaintsAbout(const Map& map, std::string_view target = {});
/// The rows of a table with a header.
[[nodiscard]] std::vector<QStringList> readTable(std::string_view dataFile);

}  // namespace ww::test
