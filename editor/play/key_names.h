// Qt's keys and buttons under the names that Bindings uses.
#pragma once

#include <Qt>

#include <string>

class QKeyEvent;

namespace ww {

/// The same whatever modifiers are held, since Shift and Ctrl are play keys themselves. Empty for an unknown key.
[[nodiscard]] std::string keyNameOf(const QKeyEvent& event);
[[nodiscard]] std::string keyNameOf(Qt::MouseButton button);

}  // namespace ww
