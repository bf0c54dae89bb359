#include "editor/problems/problem_overlays.h"

#include "tools/paint/marks.h"

#include <QPainter>

#include <set>

namespace ww {
namespace {

void paintBadge(const MapCanvas& canvas, TilePos pos, Severity severity) {
    QPainter& painter = canvas.painter;
    const QRectF tile = canvas.geometry.rectOf(pos);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colourOf(severity), 2));
    painter.drawRect(tile);
    if (severity != Severity::Note)
        drawBadge(canvas, pos, landmarkSize(canvas.geometry) * 0.85,
                  severity == Severity::Error ? Sign::Error : Sign::Warning);
}

void paintObstacle(const MapCanvas& canvas, TilePos from, TilePos obstacle) {
    const QRectF tile = canvas.geometry.rectOf(obstacle).adjusted(-2, -2, 2, 2);
    canvas.painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 5), QPen(colourOf(Severity::Error), 2.5)}) {
        canvas.painter.setPen(pen);
        canvas.painter.drawLine(tile.topLeft(), tile.bottomRight());
        canvas.painter.drawLine(tile.topRight(), tile.bottomLeft());
    }
    canvas.painter.setPen(QPen(Qt::white, 1.5, Qt::DashLine));
    canvas.painter.drawLine(canvas.geometry.centreOf(from), tile.center());
}

/// The finding of one travel is explained by that travel's region alone.
const Grid<TileReach>& regionFor(const Access& access, const std::optional<Finding>& finding) {
    if (finding && finding->rule == "exit-needs-short-push")
        return access.longTravel.tiles;
    return finding && finding->rule == "exit-needs-long-push" ? access.shortTravel.tiles : access.tiles;
}

QLineF edgeOf(const QRectF& tile, Direction side) {
    switch (side) {
    case Direction::East: return {tile.topRight(), tile.bottomRight()};
    case Direction::North: return {tile.topLeft(), tile.topRight()};
    case Direction::West: return {tile.topLeft(), tile.bottomLeft()};
    default: return {tile.bottomLeft(), tile.bottomRight()};
    }
}

}  // namespace

QColor colourOf(Severity severity) {
    return severity == Severity::Error     ? QColor(kMarkError)
           : severity == Severity::Warning ? QColor(kMarkWarning)
                                           : QColor(66, 150, 235);
}

void MarkerOverlay::paint(const MapCanvas& canvas) {
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<Finding>& findings = check().report().findings;
    // Errors come first, and a tile has only one badge.
    std::set<TilePos> marked;
    for (auto finding = findings.begin(); isShown() && finding != findings.end(); ++finding) {
        if (finding->severity != Severity::Note && !finding->silenced && finding->where &&
            canvas.visible.grown(1).contains(*finding->where) && marked.insert(*finding->where).second)
            paintBadge(canvas, *finding->where, finding->severity);
    }
    if (const auto& selected = check().selected(); selected && selected->where) {
        if (selected->obstacle)
            paintObstacle(canvas, *selected->where, *selected->obstacle);
        if (!marked.contains(*selected->where))
            paintBadge(canvas, *selected->where, selected->severity);
    }
}

void ReachOverlay::paint(const MapCanvas& canvas) {
    const auto& selected = check().selected();
    const bool explains = selected && selected->obstacle && !selected->rule.starts_with("patrol");
    if (!isShown() && !explains)
        return;
    const bool holdsOnShownSkill = !explains || std::ranges::count(selected->skills, canvas.skill) > 0;
    const auto& access = check().report().skills[holdsOnShownSkill ? canvas.skill : selected->skills.back()].access;
    if (!access)
        return;

    const Grid<TileReach>& region = regionFor(*access, selected);
    QList<QLineF> outline;
    for (const TilePos pos : canvas.visible.clippedTo(region.tiles())) {
        const QRectF tile = canvas.geometry.rectOf(pos);
        if (region[pos].reached) {
            for (const Direction side : kCardinalDirections) {
                if (!region.valueOr(pos + stepOf(side), {}).reached)
                    outline << edgeOf(tile, side);
            }
        } else if (!access->terrain.tiles[pos].wall) {
            canvas.painter.fillRect(tile, QColor(0, 0, 0, 130));
            const QColor hatch = colourOf(region[pos].undecided ? Severity::Warning : Severity::Error);
            if (!access->terrain.tiles[pos].solid)
                canvas.painter.fillRect(tile, QBrush(hatch, Qt::BDiagPattern));
        }
    }
    canvas.painter.setPen(QPen(QColor(70, 230, 110), 2));
    canvas.painter.drawLines(outline);
}

void SpriteHeatOverlay::paint(const MapCanvas& canvas) {
    if (!isShown())
        return;
    constexpr double kLeastTileForNumbers = 16;
    const Grid<SpriteLoad>& load = check().spriteLoad();
    const int targetLimit = check().target().limits.spritesInView;
    const int limit = std::max(1, targetLimit == kUnlimited ? Limits{}.spritesInView : targetLimit);
    QFont font = canvas.painter.font();
    font.setPixelSize(static_cast<int>(std::clamp(canvas.geometry.tileSize * 0.55, 9.0, 16.0)));
    canvas.painter.setFont(font);
    for (const TilePos pos : canvas.visible.clippedTo(load.tiles())) {
        const int sprites = load[pos].sprites;
        if (sprites == 0)
            continue;
        // From blue through green and yellow to orange at the limit. Only what is past it is red.
        const bool isOver = sprites > limit;
        const QRectF tile = canvas.geometry.rectOf(pos);
        canvas.painter.fillRect(
            tile, isOver ? QColor(215, 0, 40, 225) : QColor::fromHsv(220 - 190 * sprites / limit, 190, 235, 190));
        if (canvas.geometry.tileSize >= kLeastTileForNumbers) {
            canvas.painter.setPen(isOver ? Qt::white : Qt::black);
            canvas.painter.drawText(tile, Qt::AlignCenter, QString::number(sprites));
        }
    }
}

}  // namespace ww
