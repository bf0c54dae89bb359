#include "editor/play/live_map.h"

#include "editor/overlays/legend_box.h"
#include "editor/play/live_painting.h"
#include "editor/play/play_controller.h"
#include "editor/workbench/workbench.h"
#include "engine/session/actor_report.h"
#include "tools/paint/function_overlay.h"

namespace ww {
namespace {

class WatchTool : public MapTool {
public:
    WatchTool(LegendBox& legend, LiveMap& liveMap) : m_legend(legend), m_liveMap(liveMap) {}

    void activate() override { m_legend.setToolLegend(liveLegend()); }
    void deactivate() override { m_legend.setToolLegend(std::nullopt); }
    void press(const ToolEvent& event) override { m_liveMap.selectNear(event.point); }
    [[nodiscard]] QCursor cursor() const override { return Qt::PointingHandCursor; }

private:
    LegendBox& m_legend;
    LiveMap& m_liveMap;
};

void restoreCamera(MapView& view, MapView::Camera camera) {
    view.moveCamera(camera);
    if (camera.fitted)
        view.fitMap(camera.part);
}

}  // namespace

LiveMap::LiveMap(Workbench& workbench, PlayController& controller, LegendBox& legend)
    : QObject(&workbench),
      m_workbench(workbench),
      m_controller(controller),
      m_overlay(
          std::make_shared<FunctionOverlay>(OverlayLevel::Top, [this](const MapCanvas& canvas) { paint(canvas); })) {
    workbench.mapView().addOverlay(m_overlay);
    m_watchTool = workbench.addTool({.id = "tool.watch",
                                     .text = tr("Watch an Enem&y"),
                                     .group = 70,
                                     .icon = "person-bounding-box",
                                     .help = tr("Click an enemy to watch it. Choose a drawing tool to edit.")},
                                    std::make_shared<WatchTool>(legend, *this));
    m_watchTool->setVisible(false);
    workbench.actions().addSetting({.id = "play.trail",
                                    .text = tr("Show the &Last Run"),
                                    .menu = "Play",
                                    .group = 40,
                                    .icon = "signpost-split",
                                    .toolbar = Toolbar::Play,
                                    .help = tr("Show the path walked, the damage taken and the counts on the map.")},
                                   true, [this](bool on) {
                                       m_showsTrail = on;
                                       refreshCounts();
                                       m_workbench.mapView().redraw();
                                   });

    // The map takes far longer to paint than the game, and needs fewer pictures.
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(50);
    connect(&m_refreshTimer, &QTimer::timeout, this, &LiveMap::refresh);
    connect(&controller, &PlayController::started, this, &LiveMap::begin);
    connect(&controller, &PlayController::changed, this, &LiveMap::follow);
    connect(&controller, &PlayController::stopped, this, &LiveMap::end);
    connect(&controller, &PlayController::stopping, this, [this] {
        const Playthrough& run = m_controller.session()->run();
        m_lastRun = run.log();
        m_lastRun.cutAfter(run.moment());
    });
    connect(&workbench.document(), &Document::currentMapChanged, this, &LiveMap::refreshCounts);
}

LiveMap::~LiveMap() {
    m_workbench.mapView().removeOverlay(m_overlay.get());
}

void LiveMap::selectActor(int id) {
    m_selected = id;
    if (const Actor* actor = isLive() ? findActor(m_controller.session()->state(), id) : nullptr)
        m_workbench.mapView().reveal(tileOf(actor->position));
    m_workbench.mapView().redraw();
    emit selectionChanged();
}

void LiveMap::selectNear(QPointF point) {
    if (!isLive())
        return;
    const GameState& state = m_controller.session()->state();
    int nearest = 0;
    double least = std::max(0.8, 10.0 / m_workbench.mapView().tileSize());
    for (const ActorSlot slot : state.actors) {
        const Actor& actor = state.actorPool[slot];
        // The living often stand on the dead.
        const double distance = QLineF(point, inTiles(actor.position)).length() + (actor.shootable ? 0 : 0.2);
        if (m_controller.session()->definitions().of(actor.kind).isEnemy() && distance < least) {
            least = distance;
            nearest = actor.id;
        }
    }
    selectActor(nearest);
    if (nearest != 0)
        emit enemyClicked();
}

void LiveMap::paint(const MapCanvas& canvas) const {
    const Session* session = m_controller.session();
    if (isLive())
        paintLiveGround(canvas, *session);
    if (const Visit* visit = shownVisit()) {
        paintTrail(canvas, session ? session->run().log() : m_lastRun, visit->slot,
                   session ? session->run().moment() : std::numeric_limits<Moment>::max());
    }
    if (isLive())
        paintLiveFigures(canvas, session->state(), m_selected);
}

bool LiveMap::isLive() const {
    const Session* session = m_controller.session();
    return session && m_controller.mapOf(session->state().slot) == m_workbench.document().currentId();
}

const LiveMap::Visit* LiveMap::shownVisit() const {
    const auto found = m_visits.find(m_workbench.document().currentId());
    return m_showsTrail && found != m_visits.end() ? &found->second : nullptr;
}

void LiveMap::begin() {
    m_visits.clear();
    m_followed.reset();
    if (!m_before)
        m_before = {m_workbench.document().currentId(), m_workbench.mapView().camera(), m_workbench.activeTool()};
    m_watchTool->setVisible(true);
    m_watchTool->setChecked(true);
}

void LiveMap::follow() {
    const GameState& state = m_controller.session()->state();
    const Visit now{state.slot, state.counts, state.totals};
    const auto [visit, isNew] = m_visits.try_emplace(m_controller.mapOf(state.slot), now);
    if (std::exchange(visit->second, now) != now || isNew)
        refreshCounts();
    if (!m_refreshTimer.isActive())
        m_refreshTimer.start();
}

void LiveMap::end() {
    const Before before = *std::exchange(m_before, std::nullopt);
    if (m_workbench.activeTool() == m_watchTool)
        before.tool->setChecked(true);
    m_watchTool->setVisible(false);
    if (m_workbench.document().currentId() == before.map)
        restoreCamera(m_workbench.mapView(), before.camera);
    m_refreshTimer.stop();
    refreshCounts();
    selectActor(0);
}

void LiveMap::refresh() {
    constexpr int kReadableTileSize = 18;
    MapView& view = m_workbench.mapView();
    if (!isLive())
        return;
    const GameState& state = m_controller.session()->state();
    const auto last = std::exchange(m_followed, std::pair(state.slot, state.player.tile));
    if (!last || last->first != state.slot) {
        view.setTileSize(std::max(view.tileSize(), kReadableTileSize));
        view.centreOn(state.player.tile);
    } else if (last != m_followed) {
        const QRect middle = view.viewport()->rect().marginsRemoved(QMargins(1, 1, 1, 1) * (view.width() / 4));
        if (!middle.contains(view.positionOf(state.player.tile)))
            view.centreOn(state.player.tile);
    }
    view.redraw();
}

void LiveMap::refreshCounts() {
    const Visit* visit = shownVisit();
    if (visit && !m_counts) {
        m_counts = new LegendBox;
        m_counts->setObjectName("runCounts");
        m_workbench.mapView().addCard(m_counts);
    }
    if (!m_counts)
        return;
    std::vector<Legend> legends;
    if (visit)
        legends.push_back(trailLegend(visit->counts, visit->totals, m_controller.session() != nullptr));
    m_counts->setOverlayLegends(std::move(legends));
}

}  // namespace ww
