#pragma once

#include "tools/transfer/palettes.h"

class QWidget;

namespace ww {

class Document;

struct PaletteChoice {
    FoundPalette palette;
    bool remapsArt = false;
};

/// Shows the mod's colours and walls as they are, beside how each of these palettes would make them. Empty if the user
/// cancels.
[[nodiscard]] std::optional<PaletteChoice> choosePalette(QWidget& parent, const Document& document,
                                                         const std::vector<FoundPalette>& palettes);

}  // namespace ww
