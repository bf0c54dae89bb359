#pragma once

#include <QPainter>

#include <functional>

namespace ww {

/// Draws a small mark from a kept picture, which is many times quicker than smoothing its outline again. `draw` is
/// called only when no picture is kept for `key`, with the origin in the middle of a box of `size`.
void drawKeptMark(QPainter& painter, QPointF centre, QSizeF size, const QString& key,
                  const std::function<void(QPainter&)>& draw);

/// A key for drawKeptMark, from everything but its size that the picture depends on.
template <typename... Numbers>
[[nodiscard]] QString markKey(QString name, Numbers... numbers) {
    ((name += u':' + QString::number(static_cast<qint64>(numbers))), ...);
    return name;
}

}  // namespace ww
