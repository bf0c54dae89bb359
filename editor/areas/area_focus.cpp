#include "editor/areas/area_focus.h"

#include "editor/overlays/map_survey.h"
#include "editor/workbench/workbench.h"

namespace ww {

AreaFocus::AreaFocus(Workbench& workbench, MapSurvey& survey) : m_document(workbench.document()), m_survey(survey) {
    setParent(&workbench);  // After the survey, so as to be deleted before it.
    connect(&m_survey, &MapSurvey::changed, this, [this] { m_hearing.reset(); });
    connect(&workbench, &Workbench::toolChanged, this, [this] { select({}); });
    connect(&m_document, &Document::currentMapChanged, this, [this] {
        setSource(std::nullopt);
        setOpenDoors({});
        select({});
    });
}

void AreaFocus::select(std::set<int> areas) {
    if (areas == m_selected)
        return;
    m_selected = std::move(areas);
    emit selectionChanged();
}

void AreaFocus::toggle(const std::set<int>& areas) {
    select(areas == m_selected ? std::set<int>() : areas);
}

void AreaFocus::setSource(std::optional<TilePos> source) {
    if (source == m_source)
        return;
    m_source = source;
    m_hearing.reset();
    emit shotChanged();
}

void AreaFocus::setOpenDoors(std::set<TilePos> doors) {
    if (doors == m_openDoors)
        return;
    m_openDoors = std::move(doors);
    m_hearing.reset();
    emit shotChanged();
}

const Hearing* AreaFocus::hearing() {
    if (m_source && !m_hearing)
        m_hearing = hearShot(m_document.definitions(), m_survey.get(), *m_source, m_openDoors);
    return m_hearing && m_hearing->has_value() ? &m_hearing->value() : nullptr;
}

}  // namespace ww
