#include "editor/areas/area_focus.h"

#include "editor/overlays/map_survey.h"
#include "editor/workbench/workbench.h"

namespace ww {

AreaFocus::AreaFocus(Workbench& workbench, MapSurvey& survey) : m_document(workbench.document()), m_survey(survey) {
    setParent(&workbench);  // After the survey, so as to be deleted before it.
    connect(&m_survey, &MapSurvey::changed, this, &AreaFocus::forgetResults);
    connect(&m_survey, &MapSurvey::ticsChanged, this, [this] {
        forgetResults();
        emit shotChanged();
    });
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

void AreaFocus::setSource(std::optional<TilePos> source, bool isPinned) {
    if (source == m_source && isPinned == m_isPinned)
        return;
    m_source = source;
    m_isPinned = isPinned;
    forgetResults();
    emit shotChanged();
}

std::optional<Shot> AreaFocus::pinnedShot() const {
    return m_source && m_isPinned ? std::optional(Shot{*m_source, m_openDoors}) : std::nullopt;
}

void AreaFocus::setOpenDoors(std::set<TilePos> doors) {
    if (doors == m_openDoors)
        return;
    m_openDoors = std::move(doors);
    forgetResults();
    emit shotChanged();
}

const Hearing* AreaFocus::hearing() {
    if (m_source && !m_hearing)
        m_hearing =
            hearShotIn(m_document.playedDefinitions(), m_survey.get(), m_survey.levelNow(), {*m_source, m_openDoors});
    return m_hearing && m_hearing->has_value() ? &m_hearing->value() : nullptr;
}

void AreaFocus::playOut() {
    if (!pinnedShot() || !hearing())
        return;
    m_chases = playShotOut(m_document.playedDefinitions(), m_survey.get(), m_survey.levelNow(), *pinnedShot());
    emit shotChanged();
}

void AreaFocus::forgetResults() {
    m_hearing.reset();
    m_chases.reset();
}

}  // namespace ww
