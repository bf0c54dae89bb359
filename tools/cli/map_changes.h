#pragma once

#include "tools/content/difference.h"
#include "tools/project/project.h"

namespace ww::cli {

/// A line for the name, the size and each cell that differs.
void printMapDetails(const Project& before, const Project& after, const MapChange& change);

}  // namespace ww::cli
