#pragma once

#include "tools/edit/catalogue.h"

#include <QPixmap>

class QWidget;

namespace ww {

class Document;
class Workbench;

/// The picture of a code as the map now shows it, `size` logical pixels square on the screen of `widget`.
[[nodiscard]] QPixmap swatchOf(const Workbench& bench, const QWidget& widget, Plane plane, Code code, int size);

/// The catalogue of a plane, with every code that the set's maps use and every wall that it has a picture for.
[[nodiscard]] std::vector<CatalogueEntry> catalogueFor(const Document& document, Plane plane, Assistance assistance);

}  // namespace ww
