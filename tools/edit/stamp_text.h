#pragma once

#include "formats/base/result.h"
#include "tools/edit/stamp.h"

namespace ww {

/// The text that the clipboard and stamp files hold. See docs/drawing.md.
[[nodiscard]] std::string writeStamp(const Stamp& stamp);
/// Whether the text starts as a stamp of any version does.
[[nodiscard]] bool looksLikeStamp(std::string_view text);
/// `source` names the file or the clipboard in an error.
[[nodiscard]] Result<Stamp> readStamp(std::string_view text, const std::string& source);

}  // namespace ww
