#include "tools/paint/survey_overlays.h"

namespace ww {
namespace {

void drawAmbushTile(QPainter& painter, const QRectF& tile) {
    const double edge = std::max(1.0, std::round(tile.width() / 14));
    fillRects(painter, {tile}, QColor(kMarkDeaf));
    const QRectF inside = tile.adjusted(edge, edge, -edge, -edge);
    painter.fillRect(inside, QColor(0x17324a));
    painter.fillRect(inside, QBrush(QColor(0x3f7fab), Qt::DiagCrossPattern));
}

void paintAmbushTiles(const MapCanvas& canvas, const MapFacts& facts) {
    const Survey& survey = facts.survey();
    canvas.painter.setBrushOrigin(canvas.geometry.origin);
    for (const TilePos tile : survey.areas.ambushTiles) {
        if (!canvas.visible.contains(tile))
            continue;
        // The floor's picture shows around a smaller mark.
        const double inset = canvas.showsFlatAt(tile) ? std::round(canvas.geometry.tileSize / 5) : 0;
        drawAmbushTile(canvas.painter, canvas.geometry.rectOf(tile).adjusted(inset, inset, -inset, -inset));
    }
}

void paintDeafEnemies(const MapCanvas& canvas, const MapFacts& facts) {
    const Survey& survey = facts.survey();
    for (const PlacedEnemy& enemy : survey.areas.enemies) {
        if (enemy.deaf && enemy.role != Role::Ghost)
            drawBadge(canvas, enemy.tile, markSize(canvas.geometry) - 2, Sign::Deaf);
    }
}

Legend ambushLegend() {
    const auto tile = [](QPainter& painter, const QRectF& box) {
        const double inset = (box.width() - box.height()) / 2;
        drawAmbushTile(painter, box.adjusted(inset, 0, -inset, 0));
    };
    return {QStringLiteral("Ambushes"),
            {{QStringLiteral("Ambush tile"), tile}, signEntry(QStringLiteral("Deaf enemy"), Sign::Deaf)}};
}

}  // namespace

SurveyLayer ambushLayer() {
    return {"ambush", paintAmbushTiles, paintDeafEnemies, ambushLegend};
}

}  // namespace ww
