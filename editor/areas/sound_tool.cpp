#include "editor/areas/sound_tool.h"

#include "editor/areas/area_focus.h"
#include "editor/overlays/legend_box.h"
#include "editor/overlays/map_survey.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/hearing_drawing.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace ww {
namespace {

constexpr int kSpreadMsPerDoor = 140;

}  // namespace

SoundTool::SoundTool(Workbench& workbench, AreaFocus& focus, LegendBox& legend, Panel& panel)
    : m_workbench(workbench), m_focus(focus), m_legend(legend), m_panel(panel) {
    QObject::connect(&m_spread, &QVariantAnimation::valueChanged, &focus, [this] { m_workbench.mapView().redraw(); });
    QObject::connect(&workbench.document(), &Document::currentMapChanged, &focus, [this] { m_pinnedOn.reset(); });
}

QWidget* SoundTool::makeOptions() {
    auto* options = new QWidget;
    auto* layout = new QHBoxLayout(options);
    layout->setContentsMargins({});
    for (const bool open : {true, false}) {
        auto* button = new QToolButton;
        button->setObjectName(open ? "openAllDoors" : "shutAllDoors");
        button->setText(open ? QObject::tr("Open all") : QObject::tr("Shut all"));
        button->setIcon(themedIcon(open ? "door-open" : "door-closed"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, &m_focus, [this, open] {
            setOpenDoors(open ? m_focus.survey().get().areas.doorTiles() : std::set<TilePos>());
        });
    }
    return options;
}

void SoundTool::activate() {
    m_focus.setSource(m_pinnedOn);
    m_legend.setToolLegend(hearingLegend());
    m_panel.show();
}

void SoundTool::deactivate() {
    m_spread.stop();
    m_pointed.reset();
    m_focus.setSource(std::nullopt);
    m_legend.setToolLegend(std::nullopt);
}

void SoundTool::press(const ToolEvent& event) {
    m_draggingShot = false;
    if (event.button == Qt::RightButton || event.tile == m_pinnedOn) {
        m_pinnedOn.reset();
        hover(event);
    } else if (m_focus.survey().get().areas.doorAt(event.tile)) {
        std::set<TilePos> doors = m_focus.openDoors();
        if (!doors.insert(event.tile).second)
            doors.erase(event.tile);
        setOpenDoors(std::move(doors));
    } else if (isFloor(event.tile)) {
        m_draggingShot = true;
        drag(event);
        showSpread();
    }
}

void SoundTool::drag(const ToolEvent& event) {
    m_pointed = event.tile;
    if (m_draggingShot && isFloor(event.tile)) {
        m_pinnedOn = event.tile;
        m_focus.setSource(event.tile);
    }
}

void SoundTool::hover(const ToolEvent& event) {
    m_pointed = event.tile;
    if (!m_pinnedOn && isFloor(event.tile))
        m_focus.setSource(event.tile);
}

bool SoundTool::keyPress(const QKeyEvent& event) {
    return event.key() == Qt::Key_Escape && std::exchange(m_pinnedOn, std::nullopt).has_value();
}

void SoundTool::paint(const MapCanvas& canvas) {
    const Survey& survey = m_focus.survey().get();
    if (const Hearing* hearing = m_focus.hearing()) {
        if (m_spread.state() == QAbstractAnimation::Running)
            paintHearing(canvas, survey, *hearing, m_spread.currentValue().toDouble());
        else
            paintHearing(canvas, survey, *hearing);
    } else {
        paintDoorStates(canvas, survey.areas, m_focus.openDoors());
    }
    if (m_pointed)
        drawCaption(canvas, *m_pointed, captionFor(*m_pointed), QColor(kMarkIdle));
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
