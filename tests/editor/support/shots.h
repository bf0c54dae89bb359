#pragma once

#include <QString>

class QWidget;

namespace ww::test {

/// Saves a picture of a window as `name`.png in the folder WOLFWRIGHT_TEST_SHOTS, if that is set.
void saveShot(QWidget& window, const QString& name);

}  // namespace ww::test
