#include "tools/paint/kept_mark.h"
#include "tools/paint/mark_space.h"
#include "tools/paint/survey_overlays.h"

namespace ww {
namespace {

/// From this size on, an object's own picture is as plain as its mark would be.
constexpr double kLeastTileForOwnPicture = 24;
constexpr QRgb kExitColour = 0x14a04a;
constexpr QRgb kSecretExitColour = 0x8a4fd8;

void drawStartMark(QPainter& painter, QPointF centre, double size, Direction facing) {
    drawKeptMark(
        painter, centre, QSizeF(size, size) * 1.3, markKey(QStringLiteral("start"), facing), [&](QPainter& on) {
            on.setPen(QPen(QColor(kMarkEdge), 1.5));
            on.setBrush(QColor(kMarkWay));
            on.drawEllipse(QPointF(), size * 0.55, size * 0.55);
            on.setPen(QPen(QColor(kMarkPlain), 1.2));
            on.drawEllipse(QPointF(), size * 0.55 - 1.3, size * 0.55 - 1.3);
            drawArrowhead(on, {}, size * 0.6, facing == Direction::None ? Direction::North : facing, QColor(kMarkEdge));
        });
}

QSizeF exitMarkSize(double size) {
    return {std::round(size * 0.95) * 2, std::round(size * 0.42) * 2};
}

/// A secret one is round-ended, so that colour is not all that tells them apart.
void drawExitMark(QPainter& painter, QPointF centre, double size, bool isSecret) {
    const QSizeF plate = exitMarkSize(size);
    drawKeptMark(painter, centre, plate + QSizeF(4, 4), markKey(QStringLiteral("exit"), isSecret), [&](QPainter& on) {
        const QRectF box(-QPointF(plate.width(), plate.height()) / 2, plate);
        const double corner = isSecret ? plate.height() / 2 : 2;
        on.setPen(QPen(QColor(kMarkEdge), 3));
        on.drawRoundedRect(box, corner, corner);
        on.setPen(QColor(kMarkPlain));
        on.setBrush(QColor(isSecret ? kSecretExitColour : kExitColour));
        on.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner);
        QFont font;
        font.setPixelSize(qRound(plate.height() * 0.7));
        font.setBold(true);
        on.setFont(font);
        on.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QStringLiteral("EXIT"));
    });
}

/// Where a mark goes. One that has to stand aside is tied to its tile by a line.
QPointF placeLandmark(const MapCanvas& canvas, const Landmark& mark, QSizeF size) {
    const QPointF tile = canvas.geometry.centreOf(mark.tile);
    if (mark.kind == Landmark::Kind::Key && canvas.geometry.tileSize >= kLeastTileForOwnPicture)
        return takeBadgePlace(canvas, mark.tile, size.width());
    const QPointF place = takeSpaceNear(canvas, size, tile);
    if (place != tile) {
        drawEdgedLines(canvas.painter, {{tile, place}}, QColor(kMarkPlain), 1);
        drawEdgedRing(canvas.painter, tile, 1, QColor(kMarkPlain), 2);
    }
    return place;
}

void paintLandmarks(const MapCanvas& canvas, const MapFacts& facts) {
    using enum Landmark::Kind;
    const double size = landmarkSize(canvas.geometry);
    const AreaMap& areas = facts.survey().areas;
    const bool isClose = canvas.geometry.tileSize >= kLeastTileForOwnPicture;
    std::vector<std::pair<Landmark, QPointF>> placed;
    // A lock or a pushwall stays on its tile, which no enemy stands on. The others find room, the most important first.
    for (const Landmark& mark : facts.landmarks()) {
        if ((mark.kind == Lock || (mark.kind == Secret && !isClose)) && isNearView(canvas, mark.tile)) {
            const QPointF centre = placed.emplace_back(mark, canvas.geometry.centreOf(mark.tile)).second;
            reserveSpace(canvas, {centre - QPointF(size, size) * 0.4, QSizeF(size, size) * 0.8});
        }
    }
    for (auto mark = facts.landmarks().rbegin(); mark != facts.landmarks().rend() && mark->kind > Lock; ++mark) {
        const bool isExit = mark->kind == Exit || mark->kind == SecretExit;
        if (isNearView(canvas, mark->tile) && (mark->kind != Start || !isClose))
            placed.emplace_back(*mark,
                                placeLandmark(canvas, *mark, isExit ? exitMarkSize(size) : QSizeF(size, size) * 1.1));
    }
    for (const auto& [mark, place] : placed) {
        switch (mark.kind) {
        case Secret:
            drawSign(canvas.painter, place, std::max(size * 0.72, canvas.geometry.tileSize), Sign::Secret);
            break;
        case Lock:
            drawSign(canvas.painter, place, size * 0.8, lockSign(areas.doors[*areas.doorAt(mark.tile)].lock));
            break;
        case SecretExit:
        case Exit: drawExitMark(canvas.painter, place, size, mark.kind == SecretExit); break;
        case Key: drawSign(canvas.painter, place, size, keySign(mark.keys)); break;
        case Start: drawStartMark(canvas.painter, place, size, mark.facing); break;
        }
    }
}

Legend landmarksLegend() {
    const auto start = [](QPainter& painter, const QRectF& box) {
        drawStartMark(painter, box.center(), box.height(), Direction::East);
    };
    const auto enemies = [](QPainter& painter, const QRectF& box) {
        const QPointF apart(box.width() / 4, 0);
        drawEnemyDisc(painter, box.center() - apart, box.height() * 0.75, Direction::North);
        drawEnemyDisc(painter, box.center() + apart, box.height(), Direction::None, kMarkBoss);
    };
    const auto exit = [](bool isSecret) {
        return [isSecret](QPainter& painter, const QRectF& box) {
            drawExitMark(painter, box.center(), box.height() * 1.15, isSecret);
        };
    };
    return {QStringLiteral("Landmarks"),
            {{QStringLiteral("Start"), start},
             {QStringLiteral("Exit"), exit(false)},
             {QStringLiteral("Secret exit"), exit(true)},
             signPairEntry(QStringLiteral("Gold key, lock"), Sign::GoldKey, Sign::GoldLock),
             signPairEntry(QStringLiteral("Silver key, lock"), Sign::SilverKey, Sign::SilverLock),
             signEntry(QStringLiteral("Pushwall"), Sign::Secret),
             {QStringLiteral("Enemy, boss"), enemies}}};
}

}  // namespace

SurveyLayer landmarksLayer() {
    return {"landmarks", nullptr, paintLandmarks, landmarksLegend};
}

}  // namespace ww
