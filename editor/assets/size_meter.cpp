#include "editor/assets/size_meter.h"

#include <QApplication>

namespace ww {

SizeMeter::SizeMeter() {
    setObjectName("sizeMeter");
    setAccessibleName(tr("Size"));
    setAlignment(Qt::AlignCenter);
}

void SizeMeter::setBytes(std::size_t bytes, std::optional<std::size_t> limit) {
    const bool isOver = limit && bytes > *limit;
    setRange(0, static_cast<int>(limit.value_or(1)));
    setValue(limit ? static_cast<int>(std::min(bytes, *limit)) : 0);
    setFormat(!limit   ? tr("%1 bytes, and the target has no limit").arg(bytes)
              : isOver ? tr("%1 bytes: %2 over the limit").arg(bytes).arg(bytes - *limit)
                       : tr("%1 of %2 bytes").arg(bytes).arg(*limit));
    QPalette colours = QApplication::palette();
    if (isOver)
        colours.setColor(QPalette::Highlight, QColor(205, 50, 45));
    setPalette(colours);
}

}  // namespace ww
