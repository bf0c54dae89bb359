#pragma once

#include "tools/analysis/sound_over_time.h"

#include <QObject>

namespace ww {

class Document;
class MapSurvey;
class Workbench;

/// The areas that are selected and the shot that is being previewed, which the map and the panels all show.
class AreaFocus : public QObject {
    Q_OBJECT

public:
    AreaFocus(Workbench& workbench, MapSurvey& survey);

    [[nodiscard]] MapSurvey& survey() const { return m_survey; }

    [[nodiscard]] const std::set<int>& selected() const { return m_selected; }
    void select(std::set<int> areas);
    /// Selects the areas, or nothing if they are what is selected already.
    void toggle(const std::set<int>& areas);

    /// A shot that is pinned stays put for long enough to be worth studying over time.
    void setSource(std::optional<TilePos> source, bool isPinned = false);
    [[nodiscard]] std::optional<Shot> pinnedShot() const;
    [[nodiscard]] const std::set<TilePos>& openDoors() const { return m_openDoors; }
    void setOpenDoors(std::set<TilePos> doors);
    /// Null while there is no shot. The pointer lasts until the map or the shot next changes.
    [[nodiscard]] const Hearing* hearing();
    /// Does nothing unless a shot is pinned.
    void playOut();
    /// Null unless the shot has been played out since it, the map or the moment last changed.
    [[nodiscard]] const std::vector<Chase>* chases() const { return m_chases ? &*m_chases : nullptr; }

signals:
    void selectionChanged();
    /// The shot was moved, timed or played out, or doors were opened or shut. A change of the map is MapSurvey's to
    /// announce.
    void shotChanged();

private:
    void forgetResults();

    const Document& m_document;
    MapSurvey& m_survey;
    std::set<int> m_selected;
    std::optional<TilePos> m_source;
    bool m_isPinned = false;
    std::set<TilePos> m_openDoors;
    std::optional<Result<Hearing>> m_hearing;
    std::optional<std::vector<Chase>> m_chases;
};

}  // namespace ww
