#pragma once

#include "tools/assets/shelf.h"

class QWidget;

namespace ww {

/// Asks for an asset's new number, and says as it is typed whether that can work. Empty if the user cancels.
[[nodiscard]] std::optional<int> askWhereToMove(QWidget& parent, const Project& project, AssetPlace place);

}  // namespace ww
