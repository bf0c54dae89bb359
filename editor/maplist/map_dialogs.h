#pragma once

#include "editor/document/document.h"

class QWidget;

// Each dialog accepts only what the set's kind of file can hold, and gives nothing if it is cancelled.
namespace ww {

struct ResizedMap {
    Map map;
    TilePos offset;  ///< Where its old tile 0,0 now is.
};

struct PlacedMap {
    int slot = 0;
    Map map;
};

[[nodiscard]] std::optional<PlacedMap> askForNewMap(QWidget& parent, const Document& document, int slot);
/// These give the current map as it would become.
[[nodiscard]] std::optional<Map> askToRename(QWidget& parent, const Document& document);
[[nodiscard]] std::optional<ResizedMap> askToResize(QWidget& parent, const Document& document);
[[nodiscard]] std::optional<int> askForSlot(QWidget& parent, const Document& document);

}  // namespace ww
