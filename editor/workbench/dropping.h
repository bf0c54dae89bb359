#pragma once

#include "formats/base/files.h"

class QDropEvent;

namespace ww {

[[nodiscard]] std::vector<Path> droppedFiles(const QDropEvent& event);

/// Never as a move, after which a file manager would delete the files.
void acceptAsCopy(QDropEvent& event);

}  // namespace ww
