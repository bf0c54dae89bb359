#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace ww {

struct ListQuestion {
    QString title;
    QString text;
    QStringList headings;
    QList<QStringList> rows;  ///< At least one. All text is plain.
    QString accept;           ///< The text of the button that goes ahead.
    int current = 0;
};

/// Asks for one row, in a modal dialog. Empty if the user cancels.
[[nodiscard]] std::optional<int> chooseFromList(QWidget& parent, const ListQuestion& question);

}  // namespace ww
