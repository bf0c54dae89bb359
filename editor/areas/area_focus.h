#pragma once

#include "tools/analysis/hearing.h"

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

    void setSource(std::optional<TilePos> source);
    [[nodiscard]] const std::set<TilePos>& openDoors() const { return m_openDoors; }
    void setOpenDoors(std::set<TilePos> doors);
    /// Null while there is no shot. The pointer lasts until the map or the shot next changes.
    [[nodiscard]] const Hearing* hearing();

signals:
    void selectionChanged();
    /// The shot was moved, or doors were opened or shut. A change of the map is MapSurvey's to announce.
    void shotChanged();

private:
    const Document& m_document;
    MapSurvey& m_survey;
    std::set<int> m_selected;
    std::optional<TilePos> m_source;
    std::set<TilePos> m_openDoors;
    std::optional<Result<Hearing>> m_hearing;
};

}  // namespace ww
