#pragma once

#include "formats/base/files.h"

#include <QString>
#include <QStringList>

#include <QObject>
#include <string_view>
#include <vector>

namespace ww {

[[nodiscard]] inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

[[nodiscard]] inline QStringList toQStrings(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << toQString(text);
    return list;
}

/// Why a tool refuses, for the status bar.
[[nodiscard]] inline QString sentenceOf(const Error& error) {
    return toQString(error.describe()) + '.';
}

/// With commas between. A checkout in git may change hundreds of files, so only the first are named.
[[nodiscard]] inline QString shortList(const std::vector<std::string>& names) {
    constexpr qsizetype kMostNamed = 10;
    const QStringList all = toQStrings(names);
    return all.mid(0, kMostNamed).join(", ") +
           (all.size() > kMostNamed ? QObject::tr(" and %1 more").arg(all.size() - kMostNamed) : "");
}

[[nodiscard]] inline QString pathToQString(const Path& path) {
    return toQString(toUtf8(path));
}

[[nodiscard]] inline Path toPath(const QString& text) {
    return pathFromUtf8(text.toStdString());
}

/// Data as the text of a menu item or button, where "&" would mark a mnemonic.
[[nodiscard]] inline QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

/// Data as a tooltip, which Qt would take for rich text if it looked like it.
[[nodiscard]] inline QString plainTooltip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

}  // namespace ww
