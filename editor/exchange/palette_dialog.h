#pragma once

#include "tools/transfer/palettes.h"

class QWidget;

namespace ww {

class Document;

/// Shows the mod's colours and walls as they are, beside how each of these palettes would make them. Empty if the user
/// cancels.
[[nodiscard]] std::optional<FoundPalette> choosePalette(QWidget& parent, const Document& document,
                                                        const std::vector<FoundPalette>& palettes);

}  // namespace ww
