#include "tools/paint/map_painter.h"

#include "tools/paint/mark_space.h"
#include "tools/paint/marks.h"

#include <QPainter>

#include <cstring>

namespace ww {
namespace {

/// 1 for each tile that is open or touches an open one. The other walls can never be seen.
Grid<std::uint8_t> exposedTiles(const MapCanvas& canvas) {
    Grid<std::uint8_t> exposed(canvas.map.width(), canvas.map.height());
    const Grid<Code>& walls = canvas.map.plane(Plane::Walls);
    for (const TilePos pos : canvas.visible.grown(1).clippedTo(walls.tiles())) {
        if (canvas.definitions.tile(walls[pos]).kind == TileKind::Wall)
            continue;
        for (const TilePos beside : TileRect{pos, pos}.grown(1).clippedTo(walls.tiles()))
            exposed[beside] = 1;
    }
    return exposed;
}

/// Copies each row of tiles into one strip, which is far quicker than a painter call for each tile.
void paintWallPlane(const MapCanvas& canvas, TilePictures& pictures, MapLook look, int pixels) {
    const TileRect& visible = canvas.visible;
    const std::size_t rowBytes = pixels * sizeof(QRgb);
    QImage strip(visible.width() * pixels, pixels, QImage::Format_RGB32);
    const qsizetype stride = strip.bytesPerLine();
    const Grid<std::uint8_t> exposed = exposedTiles(canvas);
    const Grid<Code>* flats = canvas.flats ? flatsOf(canvas.map) : nullptr;
    std::optional<std::tuple<Code, bool, Code>> last;
    QImage picture;
    for (int y = visible.first.y; y <= visible.last.y; ++y) {
        uchar* target = strip.bits();
        for (int x = visible.first.x; x <= visible.last.x; ++x, target += rowBytes) {
            const Code code = canvas.map.at(Plane::Walls, {x, y});
            const Code flat = flats != nullptr ? canvas.shownFlat((*flats)[{x, y}]) : Code{0};
            const bool isExposed = exposed[{x, y}] != 0;
            if (const std::tuple wanted{code, isExposed, flat}; std::exchange(last, wanted) != wanted)
                picture = isExposed ? pictures.tile(code, pixels, look, flat) : pictures.buriedTile(code, pixels, look);
            const uchar* source = picture.constBits();
            for (int row = 0; row < pixels; ++row)
                std::memcpy(target + row * stride, source + row * rowBytes, rowBytes);
        }
        canvas.painter.drawImage(canvas.geometry.rectOf(TileRect{{visible.first.x, y}, {visible.last.x, y}}), strip);
    }
}

/// Larger than their tiles, so that they are the first thing seen.
void paintDistantEnemies(const MapCanvas& canvas, const std::vector<TilePos>& enemies) {
    for (const TilePos pos : enemies) {
        const ObjectDef& enemy = canvas.definitions.object(canvas.map.at(Plane::Objects, pos));
        const bool isRegular = canvas.definitions.of(enemy.actor).role == Role::Regular;
        const double size = std::round(std::max(6.0, canvas.geometry.tileSize + 1) * (isRegular ? 1 : 1.6));
        const QPointF centre = canvas.geometry.centreOf(pos);
        drawEnemyDisc(canvas.painter, centre, size, isRegular ? enemy.facing : Direction::None,
                      isRegular ? kMarkEnemy : kMarkBoss);
        reserveSpace(canvas, {centre - QPointF(size, size) / 2, QSizeF(size, size)});
    }
}

void paintObjectPlane(const MapCanvas& canvas, TilePictures& pictures, MapLook look, int pixels) {
    std::vector<TilePos> distantEnemies;
    for (const TilePos pos : canvas.visible) {
        const Code code = canvas.map.at(Plane::Objects, pos);
        const ObjectDef& object = canvas.definitions.object(code);
        if (code == 0 || !object.appearsOn(canvas.skill))
            continue;
        const bool isEnemy = object.kind == ObjectKind::Enemy;
        if (isEnemy && look == MapLook::Distant) {
            distantEnemies.push_back(pos);
            continue;
        }
        canvas.painter.drawImage(canvas.geometry.rectOf(pos), pictures.object(code, pixels, look));
        if (isEnemy)
            reserveSpace(canvas, canvas.geometry.rectOf(pos));
    }
    paintDistantEnemies(canvas, distantEnemies);
}

void paintOverlayLevel(const MapCanvas& canvas, std::span<Overlay* const> overlays, OverlayLevel level) {
    for (Overlay* overlay : overlays) {
        if (overlay->level() != level)
            continue;
        canvas.painter.save();
        overlay->paint(canvas);
        canvas.painter.restore();
    }
}

}  // namespace

void paintMap(const MapCanvas& canvas, TilePictures& pictures, MapLook look, std::span<Overlay* const> overlays) {
    if (canvas.visible.empty())
        return;
    look = lookAt(look, canvas.geometry.tileSize);
    const int pixels = std::max(1, qRound(canvas.geometry.tileSize * canvas.painter.device()->devicePixelRatio()));
    // On a scaled display a widget may begin between two pixels, where rows would round apart and leave seams.
    const QTransform toDevice = canvas.painter.deviceTransform();
    const QPointF corner = toDevice.map(canvas.geometry.origin);
    canvas.painter.save();
    canvas.painter.translate((corner.toPoint() - corner) / toDevice.m11());
    paintWallPlane(canvas, pictures, look, pixels);
    paintOverlayLevel(canvas, overlays, OverlayLevel::Floor);
    paintObjectPlane(canvas, pictures, look, pixels);
    paintOverlayLevel(canvas, overlays, OverlayLevel::Marks);
    paintOverlayLevel(canvas, overlays, OverlayLevel::Top);
    canvas.painter.restore();
}

QImage renderMap(const Map& map, TilePictures& pictures, int tileSize, MapLook look, std::span<Overlay* const> overlays,
                 int skill, std::optional<CellPart> flats) {
    QImage image(map.width() * tileSize, map.height() * tileSize, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    QPainter painter(&image);
    const MapGeometry geometry{.tileSize = static_cast<double>(tileSize)};
    paintMap({painter, map, pictures.definitions(), geometry, map.tiles(), skill, flats}, pictures, look, overlays);
    painter.end();
    return image;
}

QImage renderThumbnail(const Map& map, TilePictures& pictures, int size) {
    constexpr QRgb kRoomColour = 0xffc9ced6;
    QImage plan(map.width(), map.height(), QImage::Format_RGB32);
    for (const TilePos pos : map.tiles()) {
        const Code code = map.at(Plane::Walls, pos);
        const TileKind kind = pictures.definitions().tile(code).kind;
        const bool open = kind == TileKind::Floor || kind == TileKind::Ambush || kind == TileKind::Door;
        // Halving each channel dims the walls, so that the rooms are what one sees.
        plan.setPixel(pos.x, pos.y, open ? kRoomColour : 0xff000000 | (pictures.tileColour(code) >> 1 & 0x7f7f7f));
    }
    const bool shrinks = std::max(map.width(), map.height()) > size;
    return plan.scaled(size, size, Qt::KeepAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
}

}  // namespace ww
