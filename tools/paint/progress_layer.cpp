#include "tools/paint/route_drawing.h"
#include "tools/paint/survey_overlays.h"

#include <map>

namespace ww {
namespace {

constexpr RouteStyle kWayStyle{kMarkWay, Qt::SolidLine, 1};

/// The lowest key tints the floor, and each key adds a hatch of its own.
void fillRegion(QPainter& painter, const QList<QRectF>& rects, int keys) {
    fillRects(painter, rects,
              keys == 0 ? withAlpha(QColor(kMarkWay), 34) : withAlpha(QColor(keyColour(keys & -keys)), 72));
    for (const auto& [some, hatch] : {std::pair{kGoldKey, Qt::BDiagPattern},
                                      {kSilverKey, Qt::FDiagPattern},
                                      {kEveryKey - kGoldKey - kSilverKey, Qt::HorPattern}}) {
        if ((keys & some) != 0)
            fillRects(painter, rects, QBrush(withAlpha(QColor(keyColour(some)), 130), hatch));
    }
}

void paintRegions(const MapCanvas& canvas, const MapFacts& facts) {
    const Grid<int>& needed = facts.progress().keysNeeded;
    const auto keysAt = [&](TilePos tile) {
        return facts.survey().level.walls[tile].kind == WallCell::Kind::Empty ? needed[tile] : kOutOfReach;
    };
    std::map<int, QList<QRectF>> regions;
    for (const TilePos tile : canvas.visible.clippedTo(needed.tiles())) {
        const int keys = keysAt(tile);
        if (keys == kOutOfReach)
            continue;
        QList<QRectF>& rects = regions[keys];
        if (tile.x > canvas.visible.first.x && keysAt(tile - TilePos{1, 0}) == keys)
            rects.last() |= canvas.geometry.rectOf(tile);
        else
            rects << canvas.geometry.rectOf(tile);
    }
    canvas.painter.setBrushOrigin(canvas.geometry.origin);
    for (const auto& [keys, rects] : regions)
        fillRegion(canvas.painter, rects, keys);
    drawWay(canvas, facts.progress().way, kWayStyle);
}

Legend progressLegend() {
    const auto region = [](QString text, int keys) {
        return LegendEntry{std::move(text),
                           [keys](QPainter& painter, const QRectF& box) { fillRegion(painter, {box}, keys); }};
    };
    const auto way = [](QPainter& painter, const QRectF& box) {
        drawEdgedLines(painter, {{box.left(), box.center().y(), box.right(), box.center().y()}}, QColor(kMarkWay), 2);
        drawArrowhead(painter, box.center(), 11, Direction::East, QColor(kMarkWay));
    };
    return {QStringLiteral("Progress"),
            {region(QStringLiteral("Needs no key"), 0),
             region(QStringLiteral("Needs the gold key"), kGoldKey),
             region(QStringLiteral("Needs the silver key"), kSilverKey),
             region(QStringLiteral("Needs both"), kGoldKey | kSilverKey),
             {QStringLiteral("Shortest way"), way}}};
}

}  // namespace

SurveyLayer progressLayer() {
    return {"progress", paintRegions, nullptr, progressLegend};
}

}  // namespace ww
