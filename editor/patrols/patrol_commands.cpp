#include "editor/patrols/patrol_commands.h"

#include "editor/overlays/map_survey.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace ww {
namespace {

constexpr int kPatrolGroup = 56;

std::optional<TilePos> selectedPartOfPatrol(const Document& document, const TileSelection& selection) {
    const auto part = std::ranges::find_if(selection, [&](TilePos tile) {
        const ObjectDef& object =
            document.definitions().object(document.currentMap().plane(Plane::Objects).valueOr(tile, 0));
        return object.patrols() || object.kind == ObjectKind::TurnPoint;
    });
    return part == selection.end() ? std::nullopt : std::optional(*part);
}

Result<PatrolPlan> deletePatrol(const PatrolOnMap& on) {
    PatrolPlan plan;
    for (const TilePos tile : on.patrol.objects())
        plan.edit.set(on.map, Plane::Objects, tile, 0);
    return plan;
}

}  // namespace

QString warningsOf(const PatrolPlan& plan) {
    return toQStrings(plan.warnings).join(' ');
}

QString reportOf(const PatrolPlan& plan) {
    return plan.warnings.empty() ? toQString(describe(plan.route)) + '.' : warningsOf(plan);
}

PatrolCommands::PatrolCommands(Workbench& workbench, MapSurvey& survey)
    : QObject(&workbench), m_workbench(workbench), m_survey(survey) {
    const auto add = [this](ActionSpec spec, const QString& label, Result<PatrolPlan> (*change)(const PatrolOnMap&)) {
        spec.menu = "Map/Selected Patrol";
        spec.group = kPatrolGroup;
        m_commands << m_workbench.actions().add(spec, [this, label, change] {
            const Document& document = m_workbench.document();
            if (const auto patrol = selected())
                apply(change({document.definitions(), document.currentMap(), *patrol}), label);
            else
                m_workbench.showStatus(tr("Nobody walks to this turn point."));
        });
    };
    add({.id = "patrol.reverse",
         .text = tr("&Reverse"),
         .icon = "arrow-counterclockwise",
         .help = tr("Have it walked the other way round.")},
        tr("Reverse a patrol"), reversePatrol);
    add({.id = "patrol.loop",
         .text = tr("Make a &Loop"),
         .icon = "arrow-repeat",
         .help = tr("Close a route that stops, or open a there-and-back into a ring.")},
        tr("Make a loop"), makeLoop);
    add({.id = "patrol.thereAndBack",
         .text = tr("Make a &There-and-Back"),
         .icon = "arrow-left-right",
         .help = tr("Have it walked back the way it came.")},
        tr("Make a there-and-back"), makeThereAndBack);
    add({.id = "patrol.addWalker",
         .text = tr("&Add a Walker"),
         .icon = "person-plus",
         .help = tr("Add one more, and space them all evenly.")},
        tr("Add a walker"), addWalker);
    add({.id = "patrol.delete",
         .text = tr("&Delete"),
         .icon = "trash",
         .help = tr("Remove its walkers and turn points.")},
        tr("Delete a patrol"), deletePatrol);
    enableCommands();
    connect(&workbench.drawing(), &DrawingState::selectionChanged, this, &PatrolCommands::enableCommands);
    connect(&survey, &MapSurvey::changed, this, &PatrolCommands::enableCommands);
}

std::optional<WholePatrol> PatrolCommands::patrolAt(TilePos tile) const {
    const Document& document = m_workbench.document();
    if (document.skill() == kHardestSkill)
        return findPatrol(m_survey.get().routes, tile);
    return findPatrol(surveyMap(document.playedDefinitions(), document.currentMap()).routes, tile);
}

std::optional<WholePatrol> PatrolCommands::selected() const {
    const auto part = selectedPartOfPatrol(m_workbench.document(), m_workbench.drawing().selection());
    return part ? patrolAt(*part) : std::nullopt;
}

bool PatrolCommands::select(TilePos tile) {
    const auto patrol = patrolAt(tile);
    m_workbench.drawing().setSelection(patrol ? patrol->objects() : TileSelection{});
    return patrol.has_value();
}

void PatrolCommands::apply(const Result<PatrolPlan>& plan, const QString& label) {
    if (!plan) {
        m_workbench.showStatus(sentenceOf(plan.error()));
    } else if (plan->edit.empty()) {
        m_workbench.showStatus(tr("Nothing changes: the best way between the corners is the same."));
    } else if (plan->walkers.empty()) {
        m_workbench.document().apply(plan->edit, label);
        m_workbench.drawing().setSelection({});
    } else {
        m_workbench.document().apply(plan->edit, label);
        select(plan->walkers.front());
        m_workbench.showStatus(reportOf(*plan));
    }
}

QWidget* PatrolCommands::makeControls(QAction* extra) {
    auto* controls = new QWidget;
    auto* layout = new QHBoxLayout(controls);
    layout->setSpacing(2);
    for (QAction* action : m_commands + QList{extra}) {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setDefaultAction(action);
        layout->addWidget(button);
    }
    auto* figures = new QLabel;
    figures->setObjectName("patrolFigures");
    figures->setIndent(6);
    layout->addWidget(figures);
    const auto refresh = m_survey.follow(*controls, [this, figures] {
        const Document& document = m_workbench.document();
        const auto patrol = selected();
        const Definitions& played = document.playedDefinitions();
        figures->setText(patrol ? toQString(describePatrol(played, surveyMap(played, document.currentMap()), *patrol))
                                : QString());
    });
    connect(&m_workbench.drawing(), &DrawingState::selectionChanged, this, refresh);
    return controls;
}

void PatrolCommands::enableCommands() {
    const bool hasPatrol = selectedPartOfPatrol(m_workbench.document(), m_workbench.drawing().selection()).has_value();
    for (QAction* command : m_commands)
        command->setEnabled(hasPatrol);
}

}  // namespace ww
