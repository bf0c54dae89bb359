#pragma once

#include "tools/cli/command.h"

namespace ww::cli {

/// Parses the command line, runs the command that it names, and reports any failure on standard error.
[[nodiscard]] ExitStatus parseAndRun(const Commands& commands, int argc, const char* const* argv);

}  // namespace ww::cli
