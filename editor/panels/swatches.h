#pragma once

#include "tools/edit/catalogue.h"

#include <QPixmap>

class QWidget;

namespace ww {

class Document;
class Workbench;

/// The picture of a code as the map now shows it, `size` logical pixels square on the screen of `widget`.
[[nodiscard]] QPixmap swatchOf(const Workbench& bench, const QWidget& widget, Plane plane, Code code, int size);
[[nodiscard]] QPixmap swatchOf(const Workbench& bench, const QWidget& widget, const Brush& brush, int size);

/// Like describeBrush, but a floor or ceiling has the name of its picture.
[[nodiscard]] std::string brushTitle(const Document& document, const Brush& brush);

/// The catalogue of a plane, with every code that the set's maps use and every wall that it has a picture for.
[[nodiscard]] std::vector<CatalogueEntry> catalogueFor(const Document& document, Plane plane, Assistance assistance);
/// The values that the set's maps have in one byte of a plane. For flats, also every picture that could be one.
[[nodiscard]] std::vector<CatalogueEntry> catalogueOfByte(const Document& document, Plane plane, CellPart part);

}  // namespace ww
