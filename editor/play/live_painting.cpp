#include "editor/play/live_painting.h"

#include "engine/session/actor_report.h"
#include "engine/session/session.h"
#include "engine/sim/rays.h"

namespace ww {
namespace {

constexpr QRgb kPlayerColour = 0x35d0a0;
constexpr int kCutOffAlpha = 150;
constexpr int kConeAlpha = 70;

/// The floor tiles in view whose area passes a test, joined into runs.
template <typename Test>
QList<QRectF> floorRuns(const MapCanvas& canvas, const GameState& state, Test test) {
    QList<QRectF> runs;
    bool joins = false;
    for (const TilePos tile : canvas.visible.clippedTo(state.floors.tiles())) {
        const int area = canvas.definitions.tile(state.floors[tile]).area;
        const bool wanted = area != kNoArea && test(area);
        if (wanted && joins && tile.x != canvas.visible.first.x)
            runs.last() |= canvas.geometry.rectOf(tile);
        else if (wanted)
            runs << canvas.geometry.rectOf(tile);
        joins = wanted;
    }
    return runs;
}

void paintNoise(const MapCanvas& canvas, const Playthrough& run) {
    constexpr double kEchoTics = 50;
    const auto noises = entriesBetween(run.log().noises, run.levelStart(), run.moment());
    if (noises.empty())
        return;
    const RunLog::Noise& noise = noises.back();
    const double age = (run.timeline().ticsAt(run.moment()) - run.timeline().ticsAt(noise.moment)) / kEchoTics;
    if (age >= 1)
        return;
    fillRects(canvas.painter, floorRuns(canvas, run.state(), [&](int area) { return noise.heardIn[area]; }),
              withAlpha(QColor(kMarkCaution), qRound(130 * (1 - age))));
    drawEdgedRing(canvas.painter, canvas.geometry.pointAt(inTiles(noise.position)),
                  canvas.geometry.tileSize * (0.6 + 3 * age), QColor(kMarkCaution), 1.5);
}

/// The map shows the level as it starts, so whatever has since left its place is veiled.
void veilWhatHasGone(const MapCanvas& canvas, const GameState& state) {
    std::set<TilePos> stillThere;
    for (const Item& item : state.items) {
        if (item.present)
            stillThere.insert(item.tile);
    }
    for (const ActorSlot slot : state.actors) {
        if (const Actor& actor = state.actorPool[slot]; actor.shootable)
            stillThere.insert(actor.origin);
    }
    QList<QRectF> gone;
    for (const TilePos tile : canvas.visible.clippedTo(state.walls.tiles())) {
        const ObjectDef& object = canvas.definitions.object(canvas.map.at(Plane::Objects, tile));
        const bool wasWall = canvas.definitions.tile(canvas.map.at(Plane::Walls, tile)).kind == TileKind::Wall;
        const WallCell::Kind kind = state.walls[tile].kind;
        if (!wasWall && (kind == WallCell::Kind::Wall || kind == WallCell::Kind::Pushwall))
            drawPlate(canvas.painter, canvas.geometry.centreOf(tile), canvas.geometry.tileSize, {}, QColor(kMarkIdle));
        else if ((wasWall && kind == WallCell::Kind::Empty) || object.kind == ObjectKind::Start ||
                 (object.kind == ObjectKind::Enemy && object.leastSkill <= canvas.skill) ||
                 ((object.kind == ObjectKind::Pickup || object.kind == ObjectKind::Breakable) &&
                  !stillThere.contains(tile)))
            gone << canvas.geometry.rectOf(tile);
    }
    fillRects(canvas.painter, gone, QColor(60, 62, 68, 205));
}

void drawLiveDoor(QPainter& painter, const QRectF& tile, Passage passage, double opening) {
    painter.fillRect(tile, QColor(kMarkEdge));
    const double thickness = std::max(2.0, tile.height() / 4);
    const double gap = tile.height() * opening * 0.9;
    const QRectF sheet =
        passage == Passage::EastWest
            ? QRectF(tile.center().x() - thickness / 2, tile.top() + gap, thickness, tile.height() - gap)
            : QRectF(tile.left() + gap, tile.center().y() - thickness / 2, tile.width() - gap, thickness);
    painter.fillRect(sheet, QColor(opening > 0 ? kMarkCaution : kMarkDeaf));
}

void drawFigure(QPainter& painter, QPointF centre, double size, double degrees, QRgb colour) {
    QTransform placing;
    placing.translate(centre.x(), centre.y()).rotate(-degrees).scale(size / 2, size / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(kMarkEdge), 1.5));
    painter.setBrush(QColor(colour));
    painter.drawPolygon(placing.map(QPolygonF({{1.2, 0}, {-0.8, 0.85}, {-0.4, 0}, {-0.8, -0.85}})));
}

void drawClaim(QPainter& painter, const QRectF& tile, QRgb colour) {
    painter.setPen(QPen(QColor(colour), 1.5));
    painter.setBrush(withAlpha(QColor(colour), 50));
    painter.drawRect(tile.adjusted(1, 1, -1, -1));
}

void paintView(const MapCanvas& canvas, const GameState& state) {
    const Eye eye = Eye::behind(state.player.position, state.player.angle);
    QPolygonF cone{canvas.geometry.pointAt(inTiles(eye.position))};
    for (int column = 0; column < kSightColumns; column += 3) {
        const RayHit hit = castRay(state, eye.position, eye.headingOf(column), [](TilePos) {});
        const bool isDoor = state.walls.valueOr(hit.tile, {}).kind == WallCell::Kind::Door;
        const double line = (hit.acrossColumns ? hit.tile.x : hit.tile.y) + (isDoor ? 0.5 : hit.step < 0 ? 1 : 0);
        const double along = static_cast<double>(hit.along) / kTileUnits;
        cone << canvas.geometry.pointAt(hit.acrossColumns ? QPointF(line, along) : QPointF(along, line));
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(withAlpha(QColor(kPlayerColour), 200));
    canvas.painter.setBrush(withAlpha(QColor(kPlayerColour), kConeAlpha));
    canvas.painter.drawPolygon(cone);
}

void paintActor(const MapCanvas& canvas, const Actor& actor, bool selected) {
    constexpr double kLeastTileForLabels = 14;
    QPainter& painter = canvas.painter;
    const QPointF centre = canvas.geometry.pointAt(inTiles(actor.position));
    const double size = markSize(canvas.geometry);
    const ActorInfo& info = canvas.definitions.of(actor.kind);
    const bool living = actor.shootable || info.role == Role::Ghost;
    if (info.role == Role::Projectile) {
        drawSign(painter, centre, size * 0.7, Sign::Shot);
    } else if (info.isEnemy() && !living) {
        const QPointF reach(size / 4, size / 4);
        const QPointF other(size / 4, -size / 4);
        drawEdgedLines(painter, {{centre - reach, centre + reach}, {centre - other, centre + other}}, QColor(kMarkIdle),
                       2);
    } else if (info.isEnemy()) {
        const bool roused = actor.alerted || actor.reactionTics > 0;
        const QRgb colour = roused ? kMarkAlarm : actor.ambusher ? kMarkDeaf : kMarkPlain;
        drawClaim(painter, canvas.geometry.rectOf(actor.goal), colour);
        drawFigure(painter, centre, size, degreesOf(actor.direction), colour);
        if (roused || selected || canvas.geometry.tileSize >= kLeastTileForLabels)
            drawPlate(painter, centre - QPointF(0, size + 2), 12,
                      QString::fromUtf8(activityOf(canvas.definitions, actor)), QColor(colour));
    }
    if (selected)
        drawEdgedRing(painter, centre, size * 0.9, QColor(kMarkCaution), 2);
}

LegendEntry figureEntry(const char* text, QRgb colour) {
    return {QString::fromUtf8(text), [colour](QPainter& painter, const QRectF& box) {
                drawFigure(painter, box.center(), box.height() * 1.2, 0, colour);
            }};
}

LegendEntry tintEntry(const char* text, const QColor& tint) {
    return {QString::fromUtf8(text), [tint](QPainter& painter, const QRectF& box) {
                painter.fillRect(box, QColor(kMarkIdle));
                painter.fillRect(box.adjusted(1, 1, -1, -1), tint);
            }};
}

}  // namespace

void paintLiveGround(const MapCanvas& canvas, const Session& session) {
    const GameState& state = session.state();
    veilWhatHasGone(canvas, state);
    fillRects(canvas.painter, floorRuns(canvas, state, [&](int area) { return !state.connected[area]; }),
              withAlpha(QColor(kMarkEdge), kCutOffAlpha));
    paintNoise(canvas, session.run());
    for (const Door& door : state.doors) {
        // A shut door keeps its own picture, which shows its lock.
        if (door.opening > 0)
            drawLiveDoor(canvas.painter, canvas.geometry.rectOf(door.tile), door.passage,
                         door.opening / double{kDoorFullyOpen});
    }
    paintView(canvas, state);
}

void paintLiveFigures(const MapCanvas& canvas, const GameState& state, int selectedId) {
    for (const ActorSlot slot : state.actors) {
        if (const Actor& actor = state.actorPool[slot]; isNearView(canvas, tileOf(actor.position)))
            paintActor(canvas, actor, actor.id == selectedId);
    }
    drawFigure(canvas.painter, canvas.geometry.pointAt(inTiles(state.player.position)), markSize(canvas.geometry) * 1.2,
               state.player.angle, kPlayerColour);
}

Legend liveLegend() {
    const auto claim = [](QPainter& painter, const QRectF& box) {
        drawClaim(painter, {box.center().x() - box.height() / 2, box.top(), box.height(), box.height()}, kMarkPlain);
    };
    return {QStringLiteral("Live game"),
            {figureEntry("You, and your view", kPlayerColour),
             figureEntry("Unaware", kMarkPlain),
             figureEntry("Unaware and deaf", kMarkDeaf),
             figureEntry("Woken", kMarkAlarm),
             {QStringLiteral("Claimed tile"), claim},
             tintEntry("Hears the shot", withAlpha(QColor(kMarkCaution), 170)),
             tintEntry("Not connected", withAlpha(QColor(kMarkEdge), 200))}};
}

void paintTrail(const MapCanvas& canvas, const RunLog& log, int slot, Moment until) {
    QList<QLineF> lines;
    QPointF from;
    for (const RunLog::Step& step : entriesBetween(log.path, 0, until)) {
        const QPointF to = canvas.geometry.pointAt(inTiles(step.position));
        const bool drawn = step.walked && step.slot == slot && isNearView(canvas, tileOf(step.position));
        // Strides of a pixel or two are merged, which keeps half an hour's path quick to draw.
        if (drawn && (to - from).manhattanLength() < 4)
            continue;
        if (drawn)
            lines << QLineF(from, to);
        from = to;
    }
    drawEdgedLines(canvas.painter, lines, QColor(kPlayerColour), 1.5);

    std::map<TilePos, int> damage;
    std::set<TilePos> deaths;
    for (const RunLog::Wound& wound : entriesBetween(log.wounds, 0, until)) {
        if (wound.slot == slot)
            damage[tileOf(wound.position)] += wound.points;
        if (wound.slot == slot && wound.fatal)
            deaths.insert(tileOf(wound.position));
    }
    const double size = markSize(canvas.geometry);
    for (const auto& [tile, points] : damage)
        drawPlate(canvas.painter, canvas.geometry.centreOf(tile), size, QString::number(points), QColor(kMarkAlarm));
    for (const TilePos tile : deaths)
        drawSign(canvas.painter, canvas.geometry.centreOf(tile) - QPointF(0, size), size, Sign::Death);
}

Legend trailLegend(Counts counts, Counts totals, bool running) {
    const auto count = [&](const char* name, int found, int total) {
        const auto bar = [share = total > 0 ? std::min(1.0, 1.0 * found / total) : 0](QPainter& painter,
                                                                                      const QRectF& box) {
            const QRectF whole = box.adjusted(0, 3, 0, -3);
            painter.fillRect(whole, withAlpha(QColor(kMarkIdle), 110));
            painter.fillRect(QRectF(whole.topLeft(), QSizeF(whole.width() * share, whole.height())),
                             QColor(kPlayerColour));
        };
        return LegendEntry{QStringLiteral("%1: %2 of %3").arg(name).arg(found).arg(total), bar};
    };
    Legend legend{running ? QStringLiteral("This run") : QStringLiteral("Last run"),
                  {count("Kills", counts.kills, totals.kills), count("Secrets", counts.secrets, totals.secrets),
                   count("Treasure", counts.treasures, totals.treasures)}};
    if (running)
        return legend;
    const auto path = [](QPainter& painter, const QRectF& box) {
        drawEdgedLines(painter, {{box.left() + 2, box.center().y(), box.right() - 2, box.center().y()}},
                       QColor(kPlayerColour), 1.5);
    };
    const auto damage = [](QPainter& painter, const QRectF& box) {
        drawPlate(painter, box.center(), box.height(), "25", QColor(kMarkAlarm));
    };
    legend.entries.push_back({QStringLiteral("Path walked"), path});
    legend.entries.push_back({QStringLiteral("Damage taken"), damage});
    legend.entries.push_back(signEntry(QStringLiteral("Died"), Sign::Death));
    return legend;
}

}  // namespace ww
