#pragma once

#include "formats/graphics/demo.h"

namespace ww {

class Project;

/// How many demos the game plays behind its title screens.
[[nodiscard]] int countAttractDemos(const Project& project);

/// Puts a demo in the place of one of them, counted from 0.
[[nodiscard]] Result<> replaceAttractDemo(Project& project, int index, const Demo& demo);
/// Fails as that would for want of such a place.
[[nodiscard]] Result<> requireAttractDemo(const Project& project, int index);

}  // namespace ww
