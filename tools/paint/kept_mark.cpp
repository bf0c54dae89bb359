#include "tools/paint/kept_mark.h"

#include <QPixmapCache>
#include <QtMath>

namespace ww {

void drawKeptMark(QPainter& painter, QPointF centre, QSizeF size, const QString& key,
                  const std::function<void(QPainter&)>& draw) {
    const double ratio = painter.device()->devicePixelRatio();
    const QString fullKey = markKey(key, size.width() * 16, size.height() * 16, ratio * 100);
    QPixmap picture;
    if (!QPixmapCache::find(fullKey, &picture)) {
        const QSize half(qCeil(size.width() * ratio / 2), qCeil(size.height() * ratio / 2));
        picture = QPixmap(half * 2);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setRenderHint(QPainter::Antialiasing);
        onPicture.translate(QPointF(half.width(), half.height()) / ratio);
        draw(onPicture);
        onPicture.end();
        QPixmapCache::insert(fullKey, picture);
    }
    const QPoint corner = (centre * ratio).toPoint() - QPoint(picture.width() / 2, picture.height() / 2);
    painter.drawPixmap(QPointF(corner) / ratio, picture);
}

}  // namespace ww
