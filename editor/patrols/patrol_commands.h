#pragma once

#include "tools/routes/patrol_edits.h"

#include <QList>
#include <QObject>

class QAction;
class QWidget;

namespace ww {

class MapSurvey;
class Workbench;

/// The commands for the selected patrol, which is the one whose walker or turn point is in the selection.
class PatrolCommands : public QObject {
public:
    PatrolCommands(Workbench& workbench, MapSurvey& survey);

    /// With the walkers of every skill, since all must follow a change.
    [[nodiscard]] std::optional<WholePatrol> patrolAt(TilePos tile) const;
    [[nodiscard]] std::optional<WholePatrol> selected() const;
    /// Selects the walkers and turn points of the patrol that passes a tile. Returns whether one does.
    bool select(TilePos tile);
    /// Makes the change as one step and selects what it laid, or says why it cannot be made.
    void apply(const Result<PatrolPlan>& plan, const QString& label);

    /// The commands as buttons, then `extra`, and the figures of the selected patrol.
    [[nodiscard]] QWidget* makeControls(QAction* extra);

private:
    void enableCommands();

    Workbench& m_workbench;
    MapSurvey& m_survey;
    QList<QAction*> m_commands;
};

/// The plan's warnings as sentences, or nothing.
[[nodiscard]] QString warningsOf(const PatrolPlan& plan);
/// Those, or else how the route is walked.
[[nodiscard]] QString reportOf(const PatrolPlan& plan);

}  // namespace ww
