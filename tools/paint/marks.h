#pragma once

#include "tools/paint/overlay.h"

#include <QPainter>

namespace ww {

// Every mark has a dark edge, to stand out on any floor, and differs from the others in shape as well as colour.
constexpr QRgb kMarkEdge = 0x14161a;
constexpr QRgb kMarkPlain = 0xffffff;
constexpr QRgb kMarkAlarm = 0xff5c33;
constexpr QRgb kMarkDeaf = 0x56b4e9;
constexpr QRgb kMarkCaution = 0xffd23f;
constexpr QRgb kMarkDevice = 0x35d6e8;
constexpr QRgb kMarkIdle = 0x9aa0a8;
constexpr QRgb kMarkChosen = 0x78d2ff;
constexpr QRgb kMarkEnemy = 0xe8382f;
constexpr QRgb kMarkBoss = 0xb04df0;
constexpr QRgb kMarkWay = 0x4be07a;
constexpr QRgb kMarkSecret = 0xff7ad9;
constexpr QRgb kMarkError = 0xe53935;
constexpr QRgb kMarkWarning = 0xf5a623;

/// Each has one meaning, wherever it is drawn.
enum class Sign : std::uint8_t {
    Alert,       ///< It hears a shot: a disc with a bell.
    Deaf,        ///< A square with a crossed-out loudspeaker.
    Eye,         ///< A diamond with an eye.
    Unaware,     ///< A small grey dot.
    Stop,        ///< A patrol stops: an octagon with a cross.
    Shot,        ///< A star.
    Refused,     ///< A tool cannot do this: a ring with a slash.
    Death,       ///< A skull.
    Error,       ///< A diamond with "!", which only the checker's findings have.
    Warning,     ///< A triangle with "!".
    Secret,      ///< A pink frame round a diamond.
    GoldLock,    ///< With a round keyhole.
    SilverLock,  ///< With a square one.
    OwnLock,     ///< For a key of the mod's own, with a three-cornered one.
    DeadLock,    ///< One that no key opens, with a cross.
    GoldKey,     ///< The bow of a key has the shape of its keyhole.
    SilverKey,
    OwnKey,
};

[[nodiscard]] QRgb keyColour(int keys);
[[nodiscard]] Sign keySign(int keys);
/// `lock` is from lockName.
[[nodiscard]] Sign lockSign(std::string_view lock);

[[nodiscard]] QColor withAlpha(QColor colour, int alpha);
/// Black or white, whichever reads better.
[[nodiscard]] QColor inkOn(const QColor& fill);
/// The size in pixels of a mark that belongs to one tile but stays readable at any zoom.
[[nodiscard]] double markSize(const MapGeometry& geometry);
/// The same for the few things that a player must find, which are larger.
[[nodiscard]] double landmarkSize(const MapGeometry& geometry);
/// Whether marks on a tile could reach into what is being painted.
[[nodiscard]] bool isNearView(const MapCanvas& canvas, TilePos tile);

void fillRects(QPainter& painter, const QList<QRectF>& rects, const QBrush& brush);
void drawSign(QPainter& painter, QPointF centre, double size, Sign sign);
/// A sign about what is on a tile, at a corner where it hides least.
void drawBadge(const MapCanvas& canvas, TilePos tile, double size, Sign sign);
/// A disc with a point on the side that it faces, if any.
void drawEnemyDisc(QPainter& painter, QPointF centre, double size, Direction facing, QRgb colour = kMarkEnemy);
/// Text on a rounded plate, in black or white as the fill demands.
void drawPlate(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& fill);
/// A few wrapped lines beside a tile, kept within the view. Nothing for empty text.
void drawCaption(const MapCanvas& canvas, TilePos tile, const QString& text, const QColor& edge);
void drawEdgedLines(QPainter& painter, const QList<QLineF>& lines, const QColor& colour, double width,
                    Qt::PenStyle style = Qt::SolidLine);
/// A shut door is a bar across its passage; an open one is a gap between two posts.
void drawDoorState(QPainter& painter, QPointF centre, double size, Passage passage, bool open);
void drawEdgedRing(QPainter& painter, QPointF centre, double radius, const QColor& colour, double width);
void drawArrowhead(QPainter& painter, QPointF centre, double size, Direction direction, const QColor& colour);

}  // namespace ww
