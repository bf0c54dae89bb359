#pragma once

#include <QString>

namespace ww {

/// Where this user's stamps and recovery copies are kept. WOLFWRIGHT_HOME names another place.
[[nodiscard]] QString userFolder();

/// Call before the first QSettings. Preferences go to WOLFWRIGHT_HOME if that is set, and never to Windows' registry.
void placePreferences();

}  // namespace ww
