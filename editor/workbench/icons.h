#pragma once

#include <QIcon>

namespace ww {

/// A bootstrap-icons picture in the text colour of the theme, sharp at any size. The build takes from the package
/// each name that the editor's sources give as `themedIcon("name")`, `themedIcon(flag ? "one" : "other")` or
/// `.icon = "name"`, and fails on one that the package lacks.
[[nodiscard]] QIcon themedIcon(const QString& name);
/// The same in a colour of its own, such as that of a warning.
[[nodiscard]] QIcon themedIcon(const QString& name, const QColor& colour);

}  // namespace ww
