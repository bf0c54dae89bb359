#include "editor/ecwolf/trigger_overlay.h"

#include "editor/document/document.h"
#include "tools/analysis/survey.h"
#include "tools/paint/mark_space.h"
#include "tools/paint/marks.h"

#include <QPainter>

namespace ww {
namespace {

constexpr double kLeastTileSizeForTags = 12;

void drawTriggerArrow(const MapCanvas& canvas, TilePos from, TilePos to) {
    const double size = markSize(canvas.geometry);
    QLineF line(canvas.geometry.centreOf(from), canvas.geometry.centreOf(to));
    line.setLength(std::max(line.length() - canvas.geometry.tileSize * 0.35, 1.0));
    QList<QLineF> lines{line};
    for (const double turn : {-155.0, 155.0})
        lines << QLineF::fromPolar(std::max(size * 0.55, 7.0), line.angle() + turn).translated(line.p2());
    drawEdgedLines(canvas.painter, lines, QColor(kMarkDevice), 2);
}

}  // namespace

void TriggerOverlay::paintThings(const MapCanvas& canvas, TilePos tile) const {
    const ObjectDef& first = canvas.definitions.object(canvas.map.at(Plane::Objects, tile));
    if (first.offset == TilePos{} && first.companions.empty())
        return;
    const double tileSize = canvas.geometry.tileSize;
    const auto paintOne = [&](const ObjectDef& thing, bool isShownAlready) {
        if (!thing.appearsOn(canvas.skill))
            return;
        const QPointF place =
            canvas.geometry.centreOf(tile) + QPointF(thing.offset.x, thing.offset.y) * tileSize / kTileUnits;
        if (!isShownAlready && thing.sprite >= 0) {
            const QImage picture = toQImage(m_document.art().sprite(thing.sprite).image, canvas.definitions.palette);
            canvas.painter.drawImage(QRectF(place - QPointF(0.35, 0.55) * tileSize, QSizeF(0.7, 0.7) * tileSize),
                                     picture);
        }
        drawEdgedRing(canvas.painter, place, std::max(tileSize / 14, 1.5), QColor(kMarkPlain), 1.5);
    };
    paintOne(first, true);
    for (const ObjectDef& thing : first.companions)
        paintOne(thing, false);
}

void TriggerOverlay::paint(const MapCanvas& canvas) {
    if (!canvas.definitions.isOfEcWolfMod())
        return;
    if (!m_triggers)
        m_triggers =
            levelAtStart(m_document.playedDefinitions(), canvas.map, canvas.skill, m_document.currentSlot()).triggers;
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    for (const PlacedTrigger& placed : *m_triggers) {
        for (const TilePos target : placed.targets) {
            if (target != placed.tile)
                drawTriggerArrow(canvas, placed.tile, target);
        }
    }
    for (const TilePos tile : canvas.visible) {
        paintThings(canvas, tile);
        if (const Code tag = canvas.map.atOrZero(kTagPlane, tile);
            tag != 0 && canvas.geometry.tileSize >= kLeastTileSizeForTags)
            drawPlate(canvas.painter, takeBadgePlace(canvas, tile, markSize(canvas.geometry)),
                      std::clamp(canvas.geometry.tileSize * 0.4, 11.0, 18.0), QString::number(tag),
                      QColor(kMarkDevice));
    }
}

}  // namespace ww
