#include "editor/maptools/previews.h"

#include <QPainter>

namespace ww {
namespace {

constexpr double kGhostOpacity = 0.75;

void paintGhostCell(QPainter& painter, TilePictures& pictures, MapLook look, const QRectF& rect, Plane plane, Code code,
                    Code flat = 0) {
    const int size = std::max(qRound(rect.width() * painter.device()->devicePixelRatioF()), 1);
    if (plane == Plane::Walls)
        painter.drawImage(rect, pictures.tile(code, size, look, flat));
    else if (plane != Plane::Objects)
        painter.drawImage(rect, pictures.swatch(plane, code, size, look));
    else if (code != 0)
        painter.drawImage(rect, pictures.object(code, size, look));
}

}  // namespace

void paintGhost(const MapCanvas& canvas, TilePictures& pictures, MapLook look, const Edit& edit) {
    TileSelection tiles;
    const std::vector<CellChange> changes = edit.changes();
    for (const CellChange& change : changes) {
        const bool isShown = change.plane <= Plane::Objects || (change.plane == Plane::Flats && canvas.flats);
        if (canvas.visible.contains(change.pos) && isShown)
            tiles.insert(change.pos);
    }
    const bool hasFlats = canvas.map.planeCount() > static_cast<int>(Plane::Flats);
    const auto paintCell = [&](Plane plane, TilePos pos) {
        const Code flat = hasFlats ? canvas.shownFlat(edit.resultAt(canvas.map, Plane::Flats, pos)) : Code{0};
        paintGhostCell(canvas.painter, pictures, lookAt(look, canvas.geometry.tileSize), canvas.geometry.rectOf(pos),
                       plane, edit.resultAt(canvas.map, plane, pos), flat);
    };
    canvas.painter.save();
    canvas.painter.setOpacity(kGhostOpacity);
    for (const TilePos pos : tiles) {
        paintCell(Plane::Walls, pos);
        paintCell(Plane::Objects, pos);
    }
    for (const CellChange& change : changes) {
        if (canvas.visible.contains(change.pos) && change.plane > Plane::Objects && !tiles.contains(change.pos))
            paintCell(change.plane, change.pos);
    }
    canvas.painter.restore();
}

void paintOutline(const MapCanvas& canvas, const TileSelection& tiles, const QColor& line, const QColor& tint) {
    QPainter& painter = canvas.painter;
    QList<QLineF> edges;
    for (const TilePos pos : tiles) {
        if (!canvas.visible.contains(pos))
            continue;
        const QRectF rect = canvas.geometry.rectOf(pos);
        if (tint.alpha() > 0)
            painter.fillRect(rect, tint);
        // In the order of kCardinalDirections.
        const std::array sides{QLineF(rect.topRight(), rect.bottomRight()), QLineF(rect.topLeft(), rect.topRight()),
                               QLineF(rect.topLeft(), rect.bottomLeft()),
                               QLineF(rect.bottomLeft(), rect.bottomRight())};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (!tiles.contains(pos + stepOf(kCardinalDirections[side])))
                edges.append(sides[side]);
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(line, 1)}) {
        painter.setPen(pen);
        painter.drawLines(edges);
    }
    painter.restore();
}

void paintSizeLabel(const MapCanvas& canvas, TilePos beside, const TileRect& size) {
    QPainter& painter = canvas.painter;
    const QString text = QStringLiteral("%1 × %2").arg(size.width()).arg(size.height());
    QRectF box(canvas.geometry.rectOf(beside).bottomRight() + QPointF(12, 12),
               painter.fontMetrics().size(0, text) + QSize(10, 4));
    box.moveRight(std::min<double>(box.right(), painter.window().right()));
    box.moveBottom(std::min<double>(box.bottom(), painter.window().bottom()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 200));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

QImage stampPicture(const Stamp& stamp, TilePictures& pictures, int size) {
    QImage picture(size, size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    const QSizeF tiles(stamp.tiles().width(), stamp.tiles().height());
    const double fitting = size / std::max({tiles.width(), tiles.height(), 1.0});
    const double tileSize = fitting >= 1 ? std::floor(fitting) : fitting;
    const QSizeF margin = (QSizeF(size, size) - tiles * tileSize) / 2;
    const MapGeometry geometry{tileSize, {std::floor(margin.width()), std::floor(margin.height())}};
    QPainter painter(&picture);
    for (const auto& [plane, codes] : stamp.planes) {
        if (plane > Plane::Objects && stamp.planes.size() > 1)
            break;
        for (const TilePos pos : stamp.footprint({}))
            paintGhostCell(painter, pictures, MapLook::Textures, geometry.rectOf(pos), plane, codes[pos]);
    }
    return picture;
}

}  // namespace ww
