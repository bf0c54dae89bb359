// For the fields whose number stands for a sprite, a wall page or a colour.
#pragma once

#include "editor/document/document.h"
#include "tools/definitions/fields.h"

#include <QIcon>

namespace ww {

/// Null for a negative number.
[[nodiscard]] QImage pictureOfNumber(const Document& document, FieldType type, int number);
/// On a ground against which dark sprites show in either theme. Null for a null image.
[[nodiscard]] QIcon iconOfPicture(const QImage& image);

/// Shows them all in a grid that can be searched. Gives nothing if the user cancels.
[[nodiscard]] std::optional<int> pickPicture(QWidget& parent, const Document& document, FieldType type, int current);

/// Whether each word of `search` occurs in `text`, in any letter case.
[[nodiscard]] bool hasEveryWord(const QString& text, const QString& search);

}  // namespace ww
