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

enum class Sign : std::uint8_t {
    Alert,    ///< A disc with "!".
    Deaf,     ///< A square with a crossed-out loudspeaker.
    Eye,      ///< A diamond with an eye.
    Unaware,  ///< A small grey dot.
    Stop,     ///< An octagon with a cross.
    Shot,     ///< A star.
    GoldLock,
    SilverLock,
    OwnLock,   ///< For a key of the mod's own.
    DeadLock,  ///< One that no key opens.
};

[[nodiscard]] QColor withAlpha(QColor colour, int alpha);
/// Black or white, whichever reads better.
[[nodiscard]] QColor inkOn(const QColor& fill);
/// The size in pixels of a mark that belongs to one tile but stays readable at any zoom.
[[nodiscard]] double markSize(const MapGeometry& geometry);
/// Where a sign about the object on a tile goes, so as not to hide it.
[[nodiscard]] QPointF badgePlace(const MapGeometry& geometry, TilePos tile);
/// Whether marks on a tile could reach into what is being painted.
[[nodiscard]] bool isNearView(const MapCanvas& canvas, TilePos tile);

void fillRects(QPainter& painter, const QList<QRectF>& rects, const QBrush& brush);
void drawSign(QPainter& painter, QPointF centre, double size, Sign sign);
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
