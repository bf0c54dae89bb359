#pragma once

#include "formats/base/blob.h"
#include "formats/gameset/set_location.h"

namespace ww {

/// The WDC definitions that belong to a set: the only .wmc beside it, or of several the one named after its extension.
/// Gives a file with no name if there is none that can be read. Says in `notes` what it found.
[[nodiscard]] NamedBlob findWmcBeside(const SetLocation& location, std::vector<std::string>& notes);

}  // namespace ww
