#include "tools/paint/area_style.h"

#include "engine/rules/definitions.h"
#include "tools/paint/kept_mark.h"
#include "tools/paint/marks.h"

#include <QPainter>

namespace ww {
namespace {

constexpr int kAreasPerPattern = 8;
constexpr int kAreaPatternAlpha = 46;

// Chosen by search to lie far apart in CIELAB, and within each row also under simulated protanopia, deuteranopia
// and tritanopia.
// clang-format off
constexpr std::array<QRgb, kOriginalAreaCount> kAreaColours{
    0x507050, 0x7090f0, 0xf0c0b0, 0xf070b0, 0xf0a050, 0x8050b0, 0x906020, 0xa0d0f0,
    0x308030, 0x6060a0, 0x30a0c0, 0xe0c0e0, 0xd04070, 0xb0e070, 0xb09020, 0x20e0b0,
    0x9080a0, 0xe0d060, 0x806050, 0xf0a080, 0xb05020, 0x20a0f0, 0x20e0f0, 0x90c0b0,
    0xc0b070, 0xf0a0f0, 0x3070a0, 0x90e0b0, 0xc04040, 0xa05060, 0x20a090, 0x80a030,
    0x707020, 0xe090a0, 0xa05090, 0x60c070, 0xa0b0f0,
};
// clang-format on

constexpr std::array kAreaPatterns{Qt::NoBrush, Qt::BDiagPattern, Qt::FDiagPattern, Qt::HorPattern, Qt::VerPattern};

}  // namespace

QColor areaColour(int area) {
    return area == kNoArea ? QColor(0x404040) : QColor(kAreaColours[area % kOriginalAreaCount]);
}

QColor areaTint(int area) {
    // A light colour would make the floor as light as the walls, and a strong one would drown the enemies.
    const QColor colour = areaColour(area);
    return QColor::fromHsl(colour.hslHue(), std::min(colour.hslSaturation(), 140), colour.lightness() * 2 / 5 + 20,
                           105);
}

Qt::BrushStyle areaPattern(int area) {
    return area < kOriginalAreaCount ? kAreaPatterns[area / kAreasPerPattern] : Qt::DiagCrossPattern;
}

void fillArea(QPainter& painter, const QList<QRectF>& rects, int area) {
    const QColor colour = areaColour(area);
    fillRects(painter, rects, areaTint(area));
    if (areaPattern(area) != Qt::NoBrush)
        fillRects(painter, rects, QBrush(withAlpha(colour, kAreaPatternAlpha), areaPattern(area)));
}

void drawQuietAreaLabel(QPainter& painter, QPointF centre, double height, int area) {
    drawKeptMark(painter, centre, {height * 2.2, height}, markKey(QStringLiteral("area"), area), [&](QPainter& on) {
        QFont font;
        font.setPixelSize(qRound(height * 0.85));
        on.setFont(font);
        on.setPen(QColor::fromHsl(areaColour(area).hslHue(), 130, 200));
        on.drawText(QRectF(-height, -height / 2, 2 * height, height), Qt::AlignCenter | Qt::TextDontClip,
                    QString::number(area));
    });
}

void drawAreaLabel(QPainter& painter, QPointF centre, double height, int area) {
    drawPlate(painter, centre, height, area == kNoArea ? QStringLiteral("–") : QString::number(area), areaColour(area));
}

}  // namespace ww
