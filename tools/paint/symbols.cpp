#include "tools/paint/symbols.h"

#include "tools/paint/marks.h"

#include <QFont>
#include <QPainter>
#include <QPainterPath>

namespace ww {
namespace {

constexpr QRgb kSymbolEdge = 0x101216;
constexpr QRgb kSymbolGold = 0xf5c431;
constexpr QRgb kSymbolSilver = 0xcfd8e3;

void fillWithEdge(QPainter& painter, const QColor& fill) {
    painter.setPen(QPen(QColor(kSymbolEdge), 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
}

/// `shape` points east, around 0,0.
void drawPointing(QPainter& painter, const QPolygonF& shape, Direction facing, const QColor& fill) {
    fillWithEdge(painter, fill);
    painter.drawPolygon(QTransform().translate(0.5, 0.5).rotate(-degreesOf(facing)).map(shape));
}

void drawKeySymbol(QPainter& painter, const QColor& colour) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 0.12, Qt::SolidLine, Qt::RoundCap));
    painter.drawEllipse(QPointF(0.28, 0.5), 0.15, 0.15);
    painter.drawLines(QList<QLineF>{{0.45, 0.5, 0.88, 0.5}, {0.68, 0.5, 0.68, 0.66}, {0.86, 0.5, 0.86, 0.68}});
}

void drawPickupSymbol(QPainter& painter, const PickupInfo& pickup) {
    if (pickup.keys != 0) {
        drawKeySymbol(painter, pickup.keys == 1 ? kSymbolGold : kSymbolSilver);
    } else if (pickup.life) {
        fillWithEdge(painter, 0x3d8bff);
        painter.drawEllipse(QPointF(0.5, 0.5), 0.36, 0.36);
        drawFittedText(painter, {0.27, 0.3, 0.46, 0.4}, "+1");
    } else if (pickup.health > 0) {
        fillWithEdge(painter, 0xf2f4f7);
        painter.drawRoundedRect(QRectF(0.2, 0.2, 0.6, 0.6), 0.1, 0.1);
        painter.setPen(QPen(QColor(0x1f9d55), 0.14, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(QList<QLineF>{{0.3, 0.5, 0.7, 0.5}, {0.5, 0.3, 0.5, 0.7}});
    } else if (pickup.weapons != 0) {
        fillWithEdge(painter, 0xf08c3a);
        painter.drawPolygon(
            QPolygonF{{0.08, 0.32}, {0.92, 0.32}, {0.92, 0.5}, {0.42, 0.5}, {0.34, 0.78}, {0.08, 0.78}});
    } else if (pickup.ammo > 0) {
        fillWithEdge(painter, 0xf08c3a);
        painter.drawPolygon(QPolygonF{{0.37, 0.8}, {0.37, 0.38}, {0.5, 0.18}, {0.63, 0.38}, {0.63, 0.8}});
    } else {
        fillWithEdge(painter, kSymbolGold);
        painter.drawPolygon(QPolygonF{{0.5, 0.82}, {0.16, 0.42}, {0.32, 0.22}, {0.68, 0.22}, {0.84, 0.42}});
    }
}

void drawEnemySymbol(QPainter& painter, const Cast& cast, const ObjectDef& enemy) {
    const ActorInfo& actor = cast.of(enemy.actor);
    const bool regular = actor.role == Role::Regular;
    const double radius = regular ? 0.33 : 0.42;
    fillWithEdge(painter, regular ? kMarkEnemy : kMarkBoss);
    painter.drawEllipse(QPointF(0.5, 0.5), radius, radius);
    drawFittedText(painter, {0.3, 0.32, 0.4, 0.36}, QString::fromStdString(actor.name).left(1).toUpper());
    drawEnemyMarks(painter, cast, enemy);
}

void drawFrame(QPainter& painter, QRgb colour, int groundAlpha = 70) {
    const QRectF frame(0.14, 0.14, 0.72, 0.72);
    painter.setBrush(withAlpha(QColor(kSymbolEdge), groundAlpha));
    painter.setPen(QPen(QColor(kSymbolEdge), 0.2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(frame);
    painter.setPen(QPen(QColor(colour), 0.11, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(frame);
}

/// A lever for a switch, and bars for what it opens. Letters are kept for the kinds of enemy.
void drawDeviceSymbol(QPainter& painter, bool isSwitch) {
    drawFrame(painter, kMarkDevice, 150);
    painter.setPen(QPen(QColor(kMarkPlain), 0.09, Qt::SolidLine, Qt::RoundCap));
    if (isSwitch)
        painter.drawLines(QList<QLineF>{{0.33, 0.68, 0.67, 0.68}, {0.48, 0.66, 0.62, 0.33}});
    else
        painter.drawLines(QList<QLineF>{{0.38, 0.32, 0.38, 0.68}, {0.62, 0.32, 0.62, 0.68}});
}

/// A teleporter is filled, and its destination only a ring.
void drawPadSymbol(QPainter& painter, const ObjectDef& pad) {
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] : {std::pair{kSymbolEdge, 0.2}, {kMarkDevice, 0.1}}) {
        painter.setPen(QPen(QColor(colour), width));
        painter.drawEllipse(QPointF(0.5, 0.5), 0.34, 0.34);
    }
    fillWithEdge(painter, kMarkDevice);
    if (pad.facing != Direction::None)
        drawPointing(painter, {{0.22, 0}, {-0.15, 0.18}, {-0.15, -0.18}}, pad.facing, kMarkDevice);
    else if (pad.kind == ObjectKind::Teleporter)
        painter.drawEllipse(QPointF(0.5, 0.5), 0.18, 0.18);
}

}  // namespace

QColor plainColour(Code code, const TileDef& tile) {
    switch (tile.kind) {
    case TileKind::Floor: return tile.isSecretExit ? 0xff4a3a58 : kFloorColour;
    case TileKind::Ambush: return kFloorColour;
    case TileKind::Door: return doorColour(tile);
    case TileKind::Void: return code == 0 ? 0xff17181b : kUnknownColour;
    case TileKind::Wall: break;
    }
    // Steps of the golden angle keep neighbouring codes apart, starting from a blue-grey.
    return tile.isSwitch ? QColor(0x3f9d5a) : QColor::fromHsl((78 + code * 137) % 360, 52, 112 + code % 3 * 10);
}

QColor doorColour(const TileDef& door) {
    switch (door.keys) {
    case 0: return door.style == DoorStyle::Elevator ? 0x58c878 : 0x2fb5b5;
    case 1: return kSymbolGold;
    case 2: return kSymbolSilver;
    default: return 0xd6453d;
    }
}

void drawObjectSymbol(QPainter& painter, const Cast& cast, const ObjectDef& object) {
    switch (object.kind) {
    case ObjectKind::Start:
        drawPointing(painter, {{0.44, 0}, {-0.38, 0.38}, {-0.18, 0}, {-0.38, -0.38}}, object.facing, kMarkWay);
        break;
    case ObjectKind::TurnPoint:
        drawPointing(
            painter,
            {{0.38, 0}, {0.04, 0.26}, {0.04, 0.09}, {-0.34, 0.09}, {-0.34, -0.09}, {0.04, -0.09}, {0.04, -0.26}},
            object.facing, 0xc4cbd6);
        break;
    case ObjectKind::Teleporter:
    case ObjectKind::Destination: drawPadSymbol(painter, object); break;
    case ObjectKind::Switch: drawDeviceSymbol(painter, true); break;
    case ObjectKind::Remote: drawDeviceSymbol(painter, false); break;
    case ObjectKind::Breakable:
        fillWithEdge(painter, 0xc98a3d);
        painter.drawRect(QRectF(0.2, 0.2, 0.6, 0.6));
        painter.drawPolyline(QPolygonF{{0.55, 0.2}, {0.42, 0.45}, {0.58, 0.55}, {0.45, 0.8}});
        break;
    case ObjectKind::Scenery:
        fillWithEdge(painter, object.blocking ? 0x8fa58a : 0x76808f);
        painter.drawEllipse(QPointF(0.5, 0.5), object.blocking ? 0.34 : 0.15, object.blocking ? 0.34 : 0.15);
        break;
    case ObjectKind::Pickup: drawPickupSymbol(painter, cast.of(object.pickup)); break;
    case ObjectKind::Pushwall: drawSecretFrame(painter, {0, 0, 1, 1}, 70); break;
    case ObjectKind::Exit:
    case ObjectKind::Victory:
        fillWithEdge(painter, object.kind == ObjectKind::Exit ? kMarkDevice : kMarkWay);
        painter.drawPolygon(QPolygonF{{0.22, 0.1}, {0.86, 0.34}, {0.34, 0.56}, {0.34, 0.9}, {0.22, 0.9}});
        break;
    case ObjectKind::Enemy: drawEnemySymbol(painter, cast, object); break;
    case ObjectKind::Corpse:
        painter.setPen(QPen(QColor(0xb0605a), 0.13, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{0.3, 0.3, 0.7, 0.7}, {0.3, 0.7, 0.7, 0.3}});
        break;
    case ObjectKind::StandingDog:
    case ObjectKind::Crash:
    case ObjectKind::None:
        fillWithEdge(painter, kUnknownColour);
        painter.drawRoundedRect(QRectF(0.06, 0.2, 0.88, 0.6), 0.12, 0.12);
        break;
    }
}

void drawDistantSymbol(QPainter& painter, const Cast& cast, const ObjectDef& object) {
    const auto dot = [&](const QColor& colour, double radius) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(0.5, 0.5), radius, radius);
    };
    const PickupInfo& pickup = cast.of(object.pickup);
    if (object.kind == ObjectKind::Scenery || object.kind == ObjectKind::Corpse)
        dot(object.blocking ? QColor(0x8b919b) : QColor(160, 166, 176, 90), object.blocking ? 0.3 : 0.17);
    else if (object.kind != ObjectKind::Pickup || pickup.keys != 0)
        drawObjectSymbol(painter, cast, object);
    else if (pickup.life || pickup.health > 0)
        dot(pickup.life ? 0x5aa0ff : 0xe6eaee, 0.24);
    else
        dot(pickup.weapons != 0 || pickup.ammo > 0 ? 0xd9823c : 0xc9a93a, 0.24);
}

void drawSecretFrame(QPainter& painter, const QRectF& box, int groundAlpha) {
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(box.width(), box.height());
    drawFrame(painter, kMarkSecret, groundAlpha);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(kMarkSecret));
    painter.drawPolygon(QPolygonF{{0.5, 0.3}, {0.7, 0.5}, {0.5, 0.7}, {0.3, 0.5}});
    painter.restore();
}

void drawEnemyMarks(QPainter& painter, const Cast& cast, const ObjectDef& enemy) {
    if (cast.of(enemy.actor).role != Role::Regular || enemy.facing == Direction::None)
        return;
    if (enemy.patrols())
        drawPointing(painter, {{0.5, 0}, {0.26, 0.26}, {0.33, 0}, {0.26, -0.26}}, enemy.facing, 0xffd23f);
    else
        drawPointing(painter, {{0.5, 0}, {0.29, 0.17}, {0.29, -0.17}}, enemy.facing, 0xffffff);
    if (enemy.leastSkill > 0) {
        fillWithEdge(painter, enemy.leastSkill == kHardestSkill ? 0xc62828 : 0xb86e00);
        painter.drawRoundedRect(QRectF(0.02, 0.02, 0.3, 0.34), 0.07, 0.07);
        drawFittedText(painter, {0.07, 0.07, 0.2, 0.24}, QString::number(enemy.leastSkill));
    }
}

void drawFittedText(QPainter& painter, const QRectF& box, const QString& text) {
    QFont font;
    font.setPixelSize(48);
    font.setBold(true);
    QPainterPath letters;
    letters.addText(0, 0, font, text);
    const QRectF bounds = letters.boundingRect();
    if (bounds.isEmpty())
        return;
    const double scale = std::min(box.width() / bounds.width(), box.height() / bounds.height());
    letters = QTransform()
                  .translate(box.center().x(), box.center().y())
                  .scale(scale, scale)
                  .translate(-bounds.center().x(), -bounds.center().y())
                  .map(letters);
    painter.strokePath(letters, QPen(QColor(0, 0, 0, 130), 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, QColor(0xf4f6f8));
}

}  // namespace ww
