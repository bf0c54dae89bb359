#include "tools/paint/tile_pictures.h"

#include "tools/paint/area_style.h"
#include "tools/paint/marks.h"
#include "tools/paint/symbols.h"

#include <QPainter>

namespace ww {
namespace {

constexpr qsizetype kMostKeptPictureBytes = qsizetype{48} << 20;
/// Smaller tiles have no room for a code.
constexpr int kLeastLabelledSize = 12;
constexpr QRectF kWholeTile(0, 0, 1, 1);
constexpr QRectF kTileLabelBox(0.14, 0.33, 0.72, 0.34);

/// A picture whose painter runs from 0,0 to 1,1.
template <typename Draw>
QImage drawUnitPicture(int size, const QColor& ground, Draw draw) {
    QImage image(size, size, ground.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(ground);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size, size);
    draw(painter);
    painter.end();
    return image;
}

/// Averages when shrinking, which a painter does not, and keeps pixels sharp when enlarging.
void drawResampled(QPainter& painter, const QRectF& box, const QImage& image) {
    const QRect target = painter.transform().mapRect(box).toRect();
    const auto mode = target.width() < image.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    painter.save();
    painter.resetTransform();
    painter.drawImage(target.topLeft(), image.scaled(target.size(), Qt::IgnoreAspectRatio, mode));
    painter.restore();
}

/// Most sprites fill a small part of their square, so they are cut out and enlarged.
void drawCroppedSprite(QPainter& painter, const IndexedImage& sprite, const Palette& palette) {
    QRect bounds;
    for (int y = 0; y < sprite.height; ++y) {
        for (int x = 0; x < sprite.width; ++x) {
            if (sprite.isOpaque(x, y))
                bounds |= QRect(x, y, 1, 1);
        }
    }
    if (bounds.isEmpty())
        return;
    const double side = std::max({bounds.width(), bounds.height(), sprite.width * 3 / 8}) / 0.94;
    QRectF box(QPointF(), QSizeF(bounds.size()) / side);
    box.moveCenter(kWholeTile.center());
    drawResampled(painter, box, toQImage(sprite, palette).copy(bounds));
}

void drawDoorSlab(QPainter& painter, const TileDef& door, const QImage& texture) {
    const bool upright = door.passage == Passage::EastWest;
    const auto slab = [upright](double thickness) {
        const double start = (1 - thickness) / 2;
        return upright ? QRectF(start, 0, thickness, 1) : QRectF(0, start, 1, thickness);
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(slab(texture.isNull() ? 0.4 : 0.64), doorColour(door));
    if (!texture.isNull())
        drawResampled(painter, slab(0.44), upright ? texture.transformed(QTransform().rotate(90)) : texture);
    painter.setRenderHint(QPainter::Antialiasing);
}

/// The disc that stands for it from afar, so that its sprite is not lost among scenery.
void drawEnemyGround(QPainter& painter, const ActorInfo& enemy) {
    const QColor colour(enemy.role == Role::Regular ? kMarkEnemy : kMarkBoss);
    painter.setPen(QPen(colour, 0.07));
    painter.setBrush(withAlpha(colour.darker(170), 190));
    painter.drawEllipse(kWholeTile.center(), 0.44, 0.44);
}

/// At full strength, a floor could not be told from the walls around it.
void drawDimmedFlat(QPainter& painter, const QImage& flat) {
    painter.setOpacity(0.5);
    painter.drawImage(kWholeTile, flat);
    painter.setOpacity(1);
}

void drawAmbushHatch(QPainter& painter) {
    painter.setPen(QPen(QColor(kFloorColour).lighter(160), 0.07));
    for (const double x : {-0.5, 0.0, 0.5})
        painter.drawLine(QLineF(x, 1, x + 1, 0));
}

/// Walls are all about as light, so that they draw the plan, and only their hue tells them apart.
QColor distantWallColour(const QColor& wall) {
    return QColor::fromHsl(wall.hslHue(), std::min(wall.hslSaturation(), 40),
                           std::clamp(wall.lightness() + 30, 142, 156));
}

void drawWallBevel(QPainter& painter) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 60), 0.07));
    painter.drawRect(kWholeTile);
}

}  // namespace

template <typename Draw>
QImage TilePictures::kept(Kind kind, Code code, int size, MapLook look, Draw draw, Code flat) {
    const std::uint64_t key = std::uint64_t{flat} << 48 | static_cast<std::uint64_t>(size) << 32 |
                              static_cast<std::uint64_t>(look) << 24 | static_cast<std::uint64_t>(kind) << 16 | code;
    if (const auto found = m_pictures.find(key); found != m_pictures.end())
        return found->second;
    if (m_keptBytes > kMostKeptPictureBytes) {
        m_pictures.clear();
        m_keptBytes = 0;
    }
    const QImage image = draw();
    m_keptBytes += image.sizeInBytes();
    return m_pictures[key] = image;
}

QImage TilePictures::tile(Code code, int size, MapLook look, Code flat) {
    const TileDef& def = definitions().tile(code);
    const Code shownFlat = def.kind == TileKind::Wall ? Code{0} : flat;
    const auto draw = [&] {
        const bool solid = def.kind == TileKind::Wall || def.kind == TileKind::Door;
        const bool textured = solid && look == MapLook::Textures && !m_art.tile(code).isStandIn;
        const QImage texture = textured ? toQImage(m_art.tile(code).image, m_art.palette()) : QImage();
        const bool isDistant = look == MapLook::Distant;
        const bool labelled = !isDistant && (solid ? !textured : def.kind == TileKind::Void && code != 0);
        QColor ground(def.kind == TileKind::Door ? kFloorColour : tileColour(code));
        if (isDistant && def.kind == TileKind::Wall)
            ground = def.isSwitch ? plainColour(code, def) : distantWallColour(ground);
        return drawUnitPicture(size, ground, [&](QPainter& painter) {
            if (shownFlat != 0)
                drawDimmedFlat(painter, this->flat(shownFlat, look == MapLook::Textures ? size : 1));
            if (def.kind == TileKind::Door)
                drawDoorSlab(painter, def, texture);
            else if (def.kind == TileKind::Ambush)
                drawAmbushHatch(painter);
            else if (textured)
                drawResampled(painter, kWholeTile, texture);
            else if (labelled)
                drawWallBevel(painter);
            // Codes on every wall would drown a small map, so the symbols wait for more room.
            if (labelled && size >= kLeastLabelledSize * (look == MapLook::Symbols && solid ? 2 : 1)) {
                painter.setOpacity(def.kind == TileKind::Wall ? 0.6 : 1);
                drawFittedText(painter, kTileLabelBox, QString::number(code));
            }
        });
    };
    return kept(Kind::Tile, code, size, look, draw, shownFlat);
}

QImage TilePictures::flat(Code page, int size) {
    return kept(Kind::Flat, page, size, MapLook::Textures, [&] {
        return drawUnitPicture(size, QColor(kFloorColour), [&](QPainter& painter) {
            if (page != 0)
                drawResampled(painter, kWholeTile, toQImage(m_art.wallPage(page).image, m_art.palette()));
        });
    });
}

QImage TilePictures::buriedTile(Code code, int size, MapLook look) {
    return kept(Kind::BuriedTile, code, size, look, [&] {
        return drawUnitPicture(size, QColor(0x0c0d10), [&](QPainter& painter) {
            painter.setOpacity(look == MapLook::Distant ? 0.1 : 0.42);
            painter.drawImage(kWholeTile, tile(code, size, look));
        });
    });
}

QImage TilePictures::object(Code code, int size, MapLook look) {
    return kept(Kind::Object, code, size, look, [&] {
        return drawUnitPicture(size, Qt::transparent, [&](QPainter& painter) {
            if (code == 0)
                return;
            const ObjectDef& def = definitions().object(code);
            const bool faulty = def.kind == ObjectKind::StandingDog || def.kind == ObjectKind::Crash;
            const bool wantsSprite = look == MapLook::Textures && def.sprite >= 0 && !faulty;
            if (look == MapLook::Distant) {
                drawDistantSymbol(painter, definitions().cast, def);
                return;
            }
            if (wantsSprite && !m_art.sprite(def.sprite).isStandIn) {
                if (def.kind == ObjectKind::Enemy)
                    drawEnemyGround(painter, definitions().of(def.actor));
                drawCroppedSprite(painter, m_art.sprite(def.sprite).image, m_art.palette());
                if (def.kind == ObjectKind::Enemy)
                    drawEnemyMarks(painter, definitions().cast, def);
                return;
            }
            drawObjectSymbol(painter, definitions().cast, def);
            if (faulty || def.kind == ObjectKind::None)
                drawFittedText(painter, kTileLabelBox, QString::number(code));
            else if (wantsSprite && def.kind != ObjectKind::Enemy && size >= 2 * kLeastLabelledSize)
                drawFittedText(painter, {0.52, 0.72, 0.44, 0.24}, QString::number(code));
        });
    });
}

QImage TilePictures::swatch(Plane plane, Code code, int size, MapLook look) {
    const TileDef& def = definitions().tile(code);
    if (plane == Plane::Walls && code == 0 && !def.isDefined())
        return flat(0, size);
    if (plane == Plane::Walls && def.kind != TileKind::Floor)
        return tile(code, size, look);
    const QColor ground = plane == Plane::Walls ? QColor(tileColour(code)) : QColor(kFloorColour).lighter(135);
    return drawUnitPicture(size, ground, [&](QPainter& painter) {
        if (plane == Plane::Walls) {
            painter.save();
            painter.resetTransform();
            fillArea(painter, {QRectF(0, 0, size, size)}, def.area);
            painter.restore();
        }
        if (plane == Plane::Objects)
            painter.drawImage(kWholeTile, object(code, size, look));
        else
            drawFittedText(painter, kTileLabelBox, QString::number(plane == Plane::Walls ? def.area : code));
    });
}

QRgb TilePictures::tileColour(Code code) {
    const auto [entry, isNew] = m_colours.try_emplace(code);
    if (isNew) {
        const TileDef& def = definitions().tile(code);
        QColor colour = plainColour(code, def);
        if (def.kind == TileKind::Wall && !m_art.tile(code).isStandIn) {
            colour = toQImage(m_art.tile(code).image, m_art.palette())
                         .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         .pixelColor(0, 0);
            // Even the darkest wall must stand out from the floor.
            colour.setHsl(colour.hslHue(), colour.hslSaturation() * 3 / 4, std::max(colour.lightness(), 100));
        }
        entry->second = colour.rgb();
    }
    return entry->second;
}

QImage toQImage(const IndexedImage& image, const Palette& palette) {
    QImage result(image.width, image.height,
                  image.mask.empty() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height; ++y) {
        auto* row = reinterpret_cast<QRgb*>(result.scanLine(y));
        for (int x = 0; x < image.width; ++x) {
            const Rgb colour = palette[image.at(x, y)];
            row[x] = image.isOpaque(x, y) ? qRgb(colour.red, colour.green, colour.blue) : 0;
        }
    }
    return result;
}

}  // namespace ww
