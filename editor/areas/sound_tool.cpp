#include "editor/areas/sound_tool.h"

#include "editor/areas/area_focus.h"
#include "editor/overlays/legend_box.h"
#include "editor/overlays/map_survey.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/hearing_drawing.h"
#include "tools/rooms/room_codes.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace ww {
namespace {

constexpr int kSpreadMsPerDoor = 140;
constexpr int kChaseSpeed = 4;

}  // namespace

SoundTool::SoundTool(Workbench& workbench, AreaFocus& focus, LegendBox& legend, Panel& panel)
    : m_workbench(workbench), m_focus(focus), m_legend(legend), m_panel(panel) {
    for (const QVariantAnimation* animation : {&m_spread, &m_chase})
        QObject::connect(animation, &QVariantAnimation::valueChanged, &focus,
                         [this] { m_workbench.mapView().redraw(); });
    QObject::connect(&workbench.document(), &Document::currentMapChanged, &focus,
                     [this] { m_pinnedOn = m_askedAbout = std::nullopt; });
    QObject::connect(&focus, &AreaFocus::shotChanged, &focus, [this] { m_alarms.reset(); });
    QObject::connect(&focus.survey(), &MapSurvey::changed, &focus, [this] { m_alarms.reset(); });
}

QWidget* SoundTool::makeOptions(const std::function<void(int)>& showMoment) {
    auto* options = new QWidget;
    auto* layout = new QHBoxLayout(options);
    layout->setSpacing(2);
    const auto add = [&](const char* name, const QIcon& icon, const QString& text, const QString& tip,
                         std::function<void()> run) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(icon);
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setAutoRaise(true);
        button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, &m_focus, std::move(run));
        return button;
    };
    add("openAllDoors", themedIcon("door-open"), {}, QObject::tr("Open all doors"),
        [this] { setOpenDoors(m_focus.survey().get().areas.doorTiles()); });
    add("shutAllDoors", themedIcon("door-closed"), {}, QObject::tr("Shut all doors"), [this] { setOpenDoors({}); });
    add("shotTime", themedIcon("stopwatch"), QObject::tr("When"),
        QObject::tr("Choose the moment of the shot on the patrol timeline"),
        [this, showMoment] { showMoment(m_focus.survey().tics()); });
    add("playShotOut", themedIcon("play"), QObject::tr("Play out"),
        QObject::tr("See where the woken enemies go, and when they arrive (Enter)"), [this] { playOut(); });
    m_makeHear =
        add("makeHear", themedIcon("ear"), QObject::tr("Make hear"),
            QObject::tr("Then click a room, to have it hear the room of the pinned shot (Shift+click)"), [] {});
    m_makeHear->setCheckable(true);
    return options;
}

void SoundTool::activate() {
    pin(m_pinnedOn);
    m_panel.setHasContent(true);
}

void SoundTool::deactivate() {
    m_spread.stop();
    m_chase.stop();
    m_pointed = m_askedAbout = std::nullopt;
    m_focus.setSource(std::nullopt);
    m_legend.setToolLegend(std::nullopt);
    m_panel.setHasContent(false);
}

void SoundTool::press(const ToolEvent& event) {
    m_draggingShot = false;
    if (event.button == Qt::LeftButton && (m_makeHear->isChecked() || event.modifiers.testFlag(Qt::ShiftModifier))) {
        makeHear(event.tile);
    } else if (event.button == Qt::RightButton || event.tile == m_pinnedOn || event.tile == m_askedAbout) {
        pin(std::nullopt);
        hover(event);
    } else if (m_focus.survey().get().areas.doorAt(event.tile)) {
        std::set<TilePos> doors = m_focus.openDoors();
        if (!doors.insert(event.tile).second)
            doors.erase(event.tile);
        setOpenDoors(std::move(doors));
    } else if (enemyAt(event.tile)) {
        pin(std::nullopt);
        askAbout(event.tile);
    } else if (isFloor(event.tile)) {
        m_draggingShot = true;
        drag(event);
        showSpread();
    }
}

void SoundTool::drag(const ToolEvent& event) {
    m_pointed = event.tile;
    if (m_draggingShot && isFloor(event.tile))
        pin(event.tile);
}

void SoundTool::hover(const ToolEvent& event) {
    m_pointed = event.tile;
    if (!m_pinnedOn && isFloor(event.tile))
        m_focus.setSource(event.tile);
}

bool SoundTool::keyPress(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        playOut();
    else if (event.key() == Qt::Key_Escape && (m_pinnedOn || m_askedAbout))
        pin(std::nullopt);
    else
        return false;
    return true;
}

void SoundTool::paint(const MapCanvas& canvas) {
    const Survey& survey = m_focus.survey().get();
    if (const auto enemy = enemyAt(m_askedAbout)) {
        paintWhereItWakes(canvas, *enemy);
    } else if (const Hearing* hearing = m_focus.hearing()) {
        if (m_spread.state() == QAbstractAnimation::Running)
            paintHearing(canvas, survey, *hearing, m_spread.currentValue().toDouble());
        else
            paintHearing(canvas, survey, *hearing);
    } else {
        paintDoorStates(canvas, survey.areas, m_focus.openDoors());
    }
    if (const std::vector<Chase>* chases = m_focus.chases())
        paintChases(canvas, *chases,
                    m_chase.state() == QAbstractAnimation::Running ? m_chase.currentValue().toInt() : kChaseTics);
    if (m_pointed)
        drawCaption(canvas, *m_pointed, captionFor(*m_pointed), QColor(kMarkIdle));
}

void SoundTool::pin(std::optional<TilePos> tile) {
    m_pinnedOn = tile;
    m_focus.setSource(tile, true);
    askAbout(std::nullopt);
}

std::optional<std::size_t> SoundTool::enemyAt(std::optional<TilePos> tile) const {
    const std::vector<PlacedEnemy>& enemies = m_focus.survey().get().areas.enemies;
    const auto enemy = std::ranges::find_if(enemies, [&](const PlacedEnemy& one) { return one.tile == tile; });
    return enemy == enemies.end() ? std::nullopt : std::optional<std::size_t>(enemy - enemies.begin());
}

void SoundTool::askAbout(std::optional<TilePos> enemy) {
    m_askedAbout = enemy;
    m_alarms.reset();
    m_legend.setToolLegend(enemy ? wakingLegend() : hearingLegend());
}

void SoundTool::paintWhereItWakes(const MapCanvas& canvas, std::size_t enemy) {
    MapSurvey& survey = m_focus.survey();
    if (!m_alarms)
        m_alarms = whereShotWakes(m_workbench.document().playedDefinitions(), survey.get(), survey.levelNow(), enemy,
                                  m_focus.openDoors());
    paintWakingPlaces(canvas, *m_alarms, *m_askedAbout);
    paintDoorStates(canvas, survey.get().areas, m_focus.openDoors());
}

void SoundTool::makeHear(TilePos listener) {
    m_makeHear->setChecked(false);
    Document& document = m_workbench.document();
    const auto plan = m_pinnedOn ? makeRoomHear(document.currentMap(), document.definitions(), listener, *m_pinnedOn)
                                 : fail("First click the room that is to be heard, to pin the shot there");
    if (plan)
        document.apply(plan->edit, QObject::tr("Make a room hear another"));
    m_workbench.showStatus(plan ? toQString(plan->remark) : sentenceOf(plan.error()));
}

void SoundTool::playOut() {
    m_focus.playOut();
    const std::vector<Chase>* chases = m_focus.chases();
    if (!chases || chases->empty()) {
        m_workbench.showStatus(chases ? QObject::tr("Nobody wakes.")
                                      : QObject::tr("Click the floor to pin a shot first."));
        return;
    }
    const int tics = chases->back().arrivalTics.value_or(kChaseTics);
    m_chase.stop();
    m_chase.setStartValue(0);
    m_chase.setEndValue(tics);
    m_chase.setDuration(tics * 1000 / kTicsPerSecond / kChaseSpeed);
    m_chase.start();
}

bool SoundTool::isFloor(TilePos tile) const {
    const Grid<WallCell>& walls = m_focus.survey().get().level.walls;
    return walls.contains(tile) && walls[tile].kind == WallCell::Kind::Empty;
}

void SoundTool::setOpenDoors(std::set<TilePos> doors) {
    m_focus.setOpenDoors(std::move(doors));
    showSpread();
    m_workbench.mapView().redraw();
}

void SoundTool::showSpread() {
    m_spread.stop();
    const Hearing* hearing = m_focus.hearing();
    if (!hearing || hearing->areas.size() < 2)
        return;
    const int furthest = std::ranges::max(hearing->areas, {}, &HeardArea::doorsAway).doorsAway;
    m_spread.setStartValue(0.0);
    m_spread.setEndValue(static_cast<double>(furthest));
    m_spread.setDuration(furthest * kSpreadMsPerDoor);
    m_spread.start();
}

QString SoundTool::captionFor(TilePos tile) const {
    const AreaMap& areas = m_focus.survey().get().areas;
    if (const auto door = areas.doorAt(tile)) {
        return QString::fromStdString(describe(areas.doors[*door])) + ". " +
               (m_focus.openDoors().contains(tile) ? QObject::tr("Click to shut it.")
                                                   : QObject::tr("Click to open it."));
    }
    if (m_makeHear->isChecked() && m_pinnedOn && isFloor(tile)) {
        const Document& document = m_workbench.document();
        const auto plan = makeRoomHear(document.currentMap(), document.definitions(), tile, *m_pinnedOn);
        return plan ? toQString(plan->remark) : sentenceOf(plan.error());
    }
    if (const Hearing* hearing = m_focus.hearing(); hearing && m_pinnedOn) {
        for (const Listener& listener : hearing->listeners) {
            if (listener.enemy.tile == tile)
                return QString::fromStdString(describe(listener.enemy) + " " + explain(listener, *hearing, areas) +
                                              ".");
        }
    }
    return {};
}

}  // namespace ww
