#include "editor/patrols/patrol_tool.h"

#include "editor/overlays/map_survey.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/mark_space.h"
#include "tools/paint/route_drawing.h"

#include <QKeyEvent>

namespace ww {
namespace {

constexpr RouteStyle kChosenRouteStyle{kMarkChosen, Qt::SolidLine, 1.5};
constexpr RouteStyle kPlannedRouteStyle{kMarkChosen, Qt::DashLine, 1};
constexpr RouteStyle kDisturbedRouteStyle{kMarkAlarm, Qt::DotLine, 2};

std::vector<const PatrolRoute*> pointersTo(const std::vector<PatrolRoute>& routes) {
    std::vector<const PatrolRoute*> pointers;
    for (const PatrolRoute& route : routes)
        pointers.push_back(&route);
    return pointers;
}

}  // namespace

PatrolTool::PatrolTool(Workbench& workbench, MapSurvey& survey, PatrolCommands& commands)
    : m_workbench(workbench), m_survey(survey), m_commands(commands) {
    QObject::connect(&m_survey, &MapSurvey::changed, &m_connections, [this] { followMap(); });
    QObject::connect(&workbench.document(), &Document::currentMapChanged, &m_connections,
                     [this] { select(std::nullopt); });
}

void PatrolTool::activate() {
    if (const auto& selection = m_workbench.drawing().selection(); selection.size() == 1 && isEnemy(*selection.begin()))
        click(*selection.begin());
}

void PatrolTool::deactivate() {
    select(std::nullopt);
    pointAt(std::nullopt);
}

void PatrolTool::press(const ToolEvent& event) {
    pointAt(event.tile);
    const bool holdsRoute = isEnemy(event.tile) ? m_survey.get().routeFrom(event.tile) : routeThrough(event.tile);
    std::optional<WholePatrol> patrol;
    if (holdsRoute) {
        // Where two routes cross, the one in hand is meant.
        patrol = m_commands.selected();
        if (!patrol || !patrol->tiles.contains(event.tile) || isEnemy(event.tile))
            patrol = m_commands.patrolAt(event.tile);
    }
    const Document& document = m_workbench.document();
    if (event.button == Qt::LeftButton) {
        m_press = Press{event.tile, std::move(patrol), event.modifiers};
    } else if (patrol && patrol->turnPoints.contains(event.tile) && m_waypoints.empty()) {
        select(std::nullopt);
        m_commands.apply(removeCorner({document.definitions(), document.currentMap(), *patrol}, event.tile),
                         QObject::tr("Remove a corner"));
    } else {
        select(std::nullopt);
    }
}

void PatrolTool::doubleClick(const ToolEvent& event) {
    if (!m_waypoints.empty() && m_waypoints.back() == event.tile)
        select(std::nullopt);
    else if (event.button == Qt::LeftButton && event.tile != m_enemy)
        press(event);
}

void PatrolTool::drag(const ToolEvent& event) {
    if (m_press && event.tile != m_press->tile)
        m_press->dragged = true;
    if (m_press)
        m_previewIsStale |= std::exchange(m_press->modifiers, event.modifiers) != event.modifiers;
    pointAt(event.tile);
}

void PatrolTool::release(const ToolEvent& event) {
    const bool rerouted = isRerouting();
    const auto press = std::exchange(m_press, std::nullopt);
    m_previewIsStale = true;
    if (rerouted && event.tile != press->tile) {
        select(std::nullopt);
        m_commands.apply(planDrag(*press, event.tile), labelOfDrag(*press));
    } else if (press && !rerouted) {
        click(event.tile);
    }
}

void PatrolTool::cancel() {
    m_press.reset();
    m_previewIsStale = true;
}

void PatrolTool::hover(const ToolEvent& event) {
    pointAt(event.onMap ? std::optional(event.tile) : std::nullopt);
}

void PatrolTool::leave() {
    pointAt(std::nullopt);
}

bool PatrolTool::keyPress(const QKeyEvent& event) {
    const bool finishes =
        event.key() == Qt::Key_Escape || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!finishes || (!m_enemy && m_workbench.drawing().selection().empty()))
        return false;
    m_workbench.drawing().setSelection({});
    select(std::nullopt);
    return true;
}

void PatrolTool::paint(const MapCanvas& canvas) {
    if (std::exchange(m_previewIsStale, false))
        m_preview = makePreview();
    const MapGeometry& geometry = canvas.geometry;
    const PatrolRoute* pointed = m_pointed && !m_enemy ? routeThrough(*m_pointed) : nullptr;
    const PatrolRoute* chosen = m_enemy ? m_survey.get().routeFrom(*m_enemy) : pointed;
    for (const TilePos tile : m_workbench.drawing().selection())
        chosen = chosen || m_enemy ? chosen : m_survey.get().routeFrom(tile);
    const bool showsPlan = m_preview && m_preview->route;
    if (showsPlan) {
        drawRoutes(canvas, pointersTo(m_preview->others), kDisturbedRouteStyle);
        drawRoutes(canvas, {&*m_preview->route}, kPlannedRouteStyle);
        drawCorners(canvas, *m_preview->route);
    } else if (chosen) {
        drawRoutes(canvas, {chosen}, kChosenRouteStyle);
        drawCorners(canvas, *chosen);
    }
    if (m_enemy)
        drawEdgedRing(canvas.painter, geometry.centreOf(*m_enemy), geometry.tileSize * 0.52 + 3, QColor(kMarkChosen),
                      2.5);
    for (std::size_t index = 0; index < m_waypoints.size(); ++index) {
        drawPlate(canvas.painter, takeBadgePlace(canvas, m_waypoints[index], markSize(geometry)), markSize(geometry),
                  QString::number(index + 1) + '.', QColor(kMarkChosen));
    }

    if (m_preview) {
        if (!showsPlan)
            drawSign(canvas.painter, geometry.centreOf(*m_pointed), markSize(geometry), Sign::Refused);
        drawCaption(canvas, *m_pointed, m_preview->message, QColor(showsPlan ? kMarkCaution : kMarkAlarm));
    } else if (pointed && !m_press) {
        drawCaption(canvas, *m_pointed, toQString(describe(*pointed)), QColor(kMarkIdle));
    }
}

bool PatrolTool::isEnemy(TilePos tile) const {
    const Document& document = m_workbench.document();
    const ObjectDef& object =
        document.definitions().object(document.currentMap().plane(Plane::Objects).valueOr(tile, 0));
    return (object.kind == ObjectKind::Enemy || object.kind == ObjectKind::StandingDog) &&
           object.appearsOn(document.skill());
}

const PatrolRoute* PatrolTool::routeThrough(TilePos tile) const {
    const Survey& survey = m_survey.get();
    const auto passes = [&](const PatrolRoute& route) { return route.visits(tile); };
    if (const PatrolRoute* own = survey.routeFrom(m_enemy.value_or(tile)); own && passes(*own))
        return own;
    const auto other = std::ranges::find_if(survey.routes, passes);
    return other == survey.routes.end() ? nullptr : &*other;
}

Result<PatrolPlan> PatrolTool::planWaypoint(TilePos tile) const {
    const Document& document = m_workbench.document();
    std::vector<TilePos> waypoints = m_waypoints;
    waypoints.push_back(tile);
    Map laid = m_stages.front();
    WW_TRY(PatrolPlan plan, layPatrol(document.definitions(), laid, *m_enemy, waypoints));
    plan.edit.applyTo(laid);
    plan.edit = Edit::between(document.currentMap(), laid);
    return plan;
}

Result<PatrolPlan> PatrolTool::planDrag(const Press& press, TilePos to) const {
    const Document& document = m_workbench.document();
    const PatrolOnMap on{document.definitions(), document.currentMap(), *press.patrol};
    const bool copies = press.modifiers.testFlag(Qt::AltModifier);
    if (copies || std::ranges::count(press.patrol->walkers, press.tile) > 0)
        return movePatrol(on, to - press.tile, copies);
    return dragPatrol(on, press.tile, to, press.modifiers.testFlag(Qt::ShiftModifier));
}

QString PatrolTool::labelOfDrag(const Press& press) {
    if (press.modifiers.testFlag(Qt::AltModifier))
        return QObject::tr("Copy a patrol");
    return std::ranges::count(press.patrol->walkers, press.tile) > 0 ? QObject::tr("Move a patrol")
                                                                     : QObject::tr("Reshape a patrol");
}

std::optional<PatrolTool::Preview> PatrolTool::makePreview() const {
    if (!m_pointed)
        return std::nullopt;
    // Until the first waypoint is down, a route stays in view under the pointer, to be taken hold of.
    const bool lays = m_enemy && !isEnemy(*m_pointed) && !(m_waypoints.empty() && routeThrough(*m_pointed));
    if (!isRerouting() && !lays)
        return std::nullopt;
    const auto plan = isRerouting() ? planDrag(*m_press, *m_pointed) : planWaypoint(*m_pointed);
    if (!plan)
        return Preview{{}, {}, sentenceOf(plan.error())};
    return Preview{plan->route, plan->othersChanged, warningsOf(*plan)};
}

void PatrolTool::pointAt(std::optional<TilePos> tile) {
    m_previewIsStale |= std::exchange(m_pointed, tile) != tile;
}

void PatrolTool::select(std::optional<TilePos> enemy) {
    m_enemy = enemy;
    m_waypoints.clear();
    m_stages.clear();
    if (enemy)
        m_stages.push_back(m_workbench.document().currentMap());
    m_previewIsStale = true;
}

void PatrolTool::click(TilePos tile) {
    const Document& document = m_workbench.document();
    if (tile == m_enemy) {
        select(std::nullopt);
    } else if (isEnemy(tile)) {
        const Result<> able = checkCanPatrol(document.definitions(), document.currentMap(), tile);
        select(able ? std::optional(tile) : std::nullopt);
        if (m_survey.get().routeFrom(tile))
            m_commands.select(tile);
        else
            m_workbench.drawing().setSelection({});
        m_workbench.showStatus(able ? QObject::tr("Click the waypoints in order, and press Enter when done.")
                                    : sentenceOf(able.error()));
    } else if (m_enemy) {
        addWaypoint(tile);
    } else if (!m_commands.select(tile)) {
        m_workbench.showStatus(QObject::tr("Click an enemy or a route first."));
    }
}

void PatrolTool::addWaypoint(TilePos tile) {
    const auto plan = planWaypoint(tile);
    if (!plan) {
        m_workbench.showStatus(sentenceOf(plan.error()));
        return;
    }
    const bool closesLoop = std::ranges::find(m_waypoints, tile) != m_waypoints.end();
    m_workbench.drawing().setSelection({});
    m_waypoints.push_back(tile);
    m_stages.push_back(m_workbench.document().currentMap());
    plan->edit.applyTo(m_stages.back());
    m_workbench.document().apply(plan->edit, QObject::tr("Add a waypoint"));
    if (closesLoop)
        select(std::nullopt);
    m_workbench.showStatus(reportOf(*plan));
}

void PatrolTool::followMap() {
    m_previewIsStale = true;
    if (!m_enemy)
        return;
    while (!m_stages.empty() && m_stages.back() != m_workbench.document().currentMap())
        m_stages.pop_back();
    if (m_stages.empty())
        select(isEnemy(*m_enemy) ? m_enemy : std::nullopt);
    else
        m_waypoints.resize(m_stages.size() - 1);
}

}  // namespace ww
