#include "editor/overlays/overlays.h"

#include "editor/overlays/legend_box.h"
#include "editor/overlays/map_survey.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/survey_overlays.h"

#include <set>

namespace ww {
namespace {

class OverlaySwitches final : public QObject {
public:
    OverlaySwitches(Workbench& workbench, MapSurvey* survey, LegendBox& legend)
        : QObject(&workbench), m_workbench(workbench), m_legend(legend) {
        for (const OverlayLevel level : {OverlayLevel::Floor, OverlayLevel::Marks}) {
            m_overlays.push_back(
                std::make_shared<SurveyOverlay>(level, [survey]() -> auto& { return survey->facts(); }));
            workbench.mapView().addOverlay(m_overlays.back());
        }
    }

    QAction* add(const SurveyLayer& layer, bool byDefault, ActionSpec spec) {
        spec.id = "overlay." + QString::fromUtf8(layer.id);
        spec.menu = "View/&Overlays";
        spec.toolbar = Toolbar::Overlays;
        return m_workbench.actions().addSetting(spec, byDefault,
                                                [this, id = std::string(layer.id)](bool on) { turn(id, on); });
    }

private:
    void turn(const std::string& id, bool on) {
        if (on)
            m_on.insert(id);
        else
            m_on.erase(id);
        const std::vector<SurveyLayer> layers = surveyLayersNamed(m_on);
        for (const auto& overlay : m_overlays)
            overlay->setLayers(layers);
        m_legend.setOverlayLegends(legendsOf(layers));
        m_workbench.mapView().redraw();
    }

    Workbench& m_workbench;
    LegendBox& m_legend;
    std::vector<std::shared_ptr<SurveyOverlay>> m_overlays;
    std::set<std::string> m_on;
};

}  // namespace

SharedOverlays installOverlays(Workbench& workbench) {
    auto* survey = new MapSurvey(workbench);
    LegendBox& legend = LegendBox::addTo(workbench.mapView());
    auto* switches = new OverlaySwitches(workbench, survey, legend);
    OverlayToggles toggles;
    toggles.areas = switches->add(areasLayer(), true,
                                  {.text = QObject::tr("&Areas"),
                                   .icon = "grid-1x2",
                                   .shortcut = "Alt+5",
                                   .help = QObject::tr("Colour and number the floor by its sound area.")});
    toggles.doors = switches->add(doorsLayer(), false,
                                  {.text = QObject::tr("&Door Links"),
                                   .icon = "door-open",
                                   .shortcut = "Alt+6",
                                   .help = QObject::tr("Show which two areas each door joins, and its lock.")});
    toggles.ambush = switches->add(ambushLayer(), true,
                                   {.text = QObject::tr("A&mbushes"),
                                    .icon = "volume-mute",
                                    .shortcut = "Alt+7",
                                    .help = QObject::tr("Show ambush tiles and the enemies that are deaf.")});
    toggles.patrols =
        switches->add(patrolsLayer(), true,
                      {.text = QObject::tr("&Patrol Routes"),
                       .icon = "arrow-repeat",
                       .shortcut = "Alt+8",
                       .help = QObject::tr("Show turn points, and where each patroller walks or stops.")});
    toggles.shared = switches->add(
        sharedCodesLayer(), false,
        {.text = QObject::tr("&Shared Codes"),
         .icon = "link-45deg",
         .shortcut = "Alt+9",
         .help = QObject::tr("Link the rooms that hear each other only because they have one floor code.")});
    toggles.landmarks = switches->add(
        landmarksLayer(), true,
        {.text = QObject::tr("Landmar&ks"),
         .icon = "pin-map",
         .help = QObject::tr("Mark the start, keys, locks, exits and secrets, large enough to see at any zoom.")});
    toggles.progress = switches->add(
        progressLayer(), false,
        {.text = QObject::tr("Pro&gress"),
         .icon = "key",
         .help = QObject::tr("Tint the floor by the keys that it needs, and draw the shortest way through.")});

    workbench.actions().addSetting({.id = "overlay.legend",
                                    .text = QObject::tr("&Legend"),
                                    .menu = "View/&Overlays",
                                    .group = 70,
                                    .icon = "card-list",
                                    .shortcut = "Alt+0",
                                    .toolbar = Toolbar::Overlays,
                                    .help = QObject::tr("Show what the overlays' marks mean.")},
                                   true, [&legend](bool on) { legend.setWanted(on); });
    return {*survey, legend, toggles};
}

}  // namespace ww
