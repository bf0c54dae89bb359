#pragma once

#include "tools/cli/command.h"

namespace ww::cli {

/// Every command, in the order that --help lists them.
[[nodiscard]] Commands allCommands();

// Each is defined in the file named after the command.

}  // namespace ww::cli
