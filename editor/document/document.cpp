#include "editor/document/document.h"

#include "editor/document/commands.h"
#include "formats/ecwolf/meaning.h"
#include "tools/bundled/starter_set.h"
#include "tools/content/map_matching.h"

#include <algorithm>

namespace ww {
namespace {

Result<Project> changedCopy(Project project, const Document::ProjectChange& change) {
    WW_CHECK(change(project));
    if (project.set().usedSlots().empty())
        return fail("the set would be left with no maps");
    return project;
}

}  // namespace

Document::Document(Project project) : m_project(std::move(project)), m_art(shownArt(m_project)), m_pictures(m_art) {
    m_slots = idsFor(m_project.set());
    m_current = mapIds().at(0);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
}

Document::~Document() {
    // The stack clears itself as it goes, and would announce that.
    m_undoStack.disconnect();
}

const FlatNames& Document::flatNames() const {
    if (!m_flatNames) {
        std::map<int, std::string> listed;
        for (const Project* layer = &m_project; layer != nullptr; layer = layer->baseProject())
            listed.merge(parseWmc(layer->content().wmc).value_or(CodeLists()).flatNames);
        if (const auto& ecWolf = m_project.content().ecWolf) {
            for (const std::vector<std::string>* names : {&ecWolf->legend->floors, &ecWolf->legend->ceilings}) {
                for (int byte = 0; byte < std::ssize(*names); ++byte) {
                    if (const std::string& name = (*names)[byte]; !name.empty() && listed[byte] != name)
                        listed[byte] += (listed[byte].empty() ? "" : " / ") + name;
                }
            }
        }
        m_flatNames.emplace(definitions(), std::move(listed));
    }
    return *m_flatNames;
}

void Document::replaceProject(Project project) {
    cancelStroke();
    m_undoStack.clear();
    m_project = std::move(project);
    m_slots.clear();
    m_slots = idsFor(m_project.set());
    m_current = mapIds().at(0);
    m_art = shownArt(m_project);
    m_pictures = TilePictures(m_art);
    m_flatNames.reset();
    emit projectReplaced();
    emit definitionsChanged();
    emit assetsChanged();
    emit settingsChanged();
    emit mapListChanged();
    emit currentMapChanged();
    emit shownMapChanged();
}

std::vector<MapId> Document::mapIds() const {
    std::vector<MapId> ids = m_slots;
    std::erase(ids, MapId::None);
    return ids;
}

int Document::slotOf(MapId id) const {
    const auto found = std::ranges::find(m_slots, id);
    return id == MapId::None || found == m_slots.end() ? -1 : static_cast<int>(found - m_slots.begin());
}

MapId Document::mapAt(int slot) const {
    return slot >= 0 && slot < std::ssize(m_slots) ? m_slots[slot] : MapId::None;
}

const Map& Document::map(MapId id) const {
    assert(contains(id));
    return *m_project.set().findMap(slotOf(id));
}

Map& Document::editableMap(MapId id) {
    assert(contains(id));
    return *m_project.set().findMap(slotOf(id));
}

void Document::setCurrent(MapId id) {
    if (id == m_current || !contains(id))
        return;
    endStroke();
    select(id);
}

void Document::setSkill(int skill) {
    if (std::exchange(m_skill, skill) == skill)
        return;
    emit skillChanged();
    emit shownMapChanged();
}

void Document::apply(const Edit& edit, const QString& label) {
    apply({{m_current, edit}}, label);
}

void Document::apply(const std::vector<std::pair<MapId, Edit>>& edits, const QString& label) {
    endStroke();
    EditCommand::Edits effective = edits;
    std::erase_if(effective, [this](const auto& entry) { return entry.second.empty() || !contains(entry.first); });
    if (!effective.empty())
        m_undoStack.push(new EditCommand(*this, std::move(effective), label));
}

void Document::beginStroke(const QString& label) {
    endStroke();
    m_stroke = Stroke{label, currentMap(), {}};
    emit strokingChanged();
}

void Document::replaceStroke(const Edit& edit) {
    if (!m_stroke || edit == m_stroke->edit)
        return;
    Map& map = editableMap(m_current);
    map.planes = m_stroke->base.planes;
    edit.applyTo(map);
    m_stroke->edit = edit;
    announceMap(m_current);
}

void Document::endStroke() {
    std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (!stroke)
        return;
    if (!stroke->edit.empty())
        m_undoStack.push(new EditCommand(*this, {{m_current, std::move(stroke->edit)}}, stroke->label, true));
    emit strokingChanged();
}

void Document::cancelStroke() {
    replaceStroke({});
    endStroke();
}

void Document::replaceMap(MapId id, Map map, const QString& label, TilePos offset) {
    endStroke();
    if (map == this->map(id))
        return;
    Project changed = m_project;
    if (offset != TilePos{} || map.tiles() != this->map(id).tiles())
        shiftSilences(changed.settings(), slotOf(id), offset, map.tiles());
    changed.set().maps->set(slotOf(id), std::move(map));
    pushStep(label, std::move(changed), m_slots, id);
}

MapId Document::addMap(int slot, Map map, const QString& label) {
    assert(slot >= 0 && mapAt(slot) == MapId::None);
    endStroke();
    const auto id = static_cast<MapId>(++m_lastId);
    std::vector<MapId> order = m_slots;
    order.resize(std::max<std::size_t>(order.size(), slot + 1));
    order[slot] = id;
    arrange(std::move(order), id, std::move(map), label);
    return id;
}

void Document::removeMap(MapId id, const QString& label) {
    if (!contains(id) || mapIds().size() == 1)
        return;
    endStroke();
    std::vector<MapId> order = m_slots;
    order[slotOf(id)] = MapId::None;
    arrange(std::move(order), id, std::nullopt, label);
}

void Document::moveMap(MapId id, int slot, const QString& label) {
    const int from = slotOf(id);
    if (from < 0 || slot < 0 || slot == from)
        return;
    endStroke();
    std::vector<MapId> order = m_slots;
    order.resize(std::max<std::size_t>(order.size(), slot + 1));
    int place = from;
    if (order[slot] != MapId::None) {
        const int step = slot > from ? 1 : -1;
        for (int next = from + step; next != slot; next += step) {
            if (order[next] != MapId::None)
                std::swap(order[std::exchange(place, next)], order[next]);
        }
    }
    std::swap(order[place], order[slot]);
    arrange(std::move(order), id, std::nullopt, label);
}

void Document::arrange(std::vector<MapId> order, MapId subject, std::optional<Map> added, const QString& label) {
    Project changed = m_project;
    [[maybe_unused]] const Result<> moved = changed.moveMaps(movesBetween(m_slots, order));
    assert(moved);  // Its definitions have been read before.
    if (added)
        changed.set().maps->set(static_cast<int>(std::ranges::find(order, subject) - order.begin()), std::move(added));
    pushStep(label, std::move(changed), std::move(order), subject);
}

Result<> Document::changeProject(const QString& label, const ProjectChange& change, bool joinsLast) {
    endStroke();
    WW_TRY(Project changed, changedCopy(m_project, change));
    std::vector<MapId> order = idsFor(changed.set());
    pushStep(label, std::move(changed), std::move(order), MapId::None, joinsLast);
    return {};
}

Result<> Document::mergeIn(const QString& label, const ProjectChange& change) {
    endStroke();
    WW_TRY(Project changed, changedCopy(m_project, change));
    std::vector<MapId> order = idsAfterMerge(changed.set());
    pushStep(label, std::move(changed), std::move(order));
    return {};
}

Result<> Document::takeChangesOnDisk(MergeSide winner) {
    endStroke();
    const bool wasModified = isModified();
    Project changed = m_project;
    WW_CHECK(changed.takeChangesOnDisk(winner));
    adoptFromDisk(std::move(changed));
    if (wasModified)
        m_undoStack.resetClean();
    else
        m_undoStack.setClean();
    return {};
}

Result<> Document::save(const ProjectChange& write) {
    endStroke();
    WW_TRY(Project changed, changedCopy(m_project, write));
    adoptFromDisk(std::move(changed));
    m_undoStack.setClean();
    emit saved();
    return {};
}

void Document::pushStep(const QString& label, Project changed, std::vector<MapId> order, MapId subject,
                        bool joinsLast) {
    const Changes changes = changesTo(changed, order);
    if (changes.order || !changes.maps.empty() || changes.assets || changes.definitions || changes.settings)
        m_undoStack.push(new ProjectCommand(*this, std::move(changed), std::move(order), subject, label, joinsLast));
}

void Document::adoptFromDisk(Project changed) {
    std::vector<MapId> order = idsAfterMerge(changed.set());
    const Changes changes = changesTo(changed, order);
    const auto isReshaped = [&](MapId id) {
        const Map& now = *changed.set().findMap(slotOf(id));
        return now.tiles() != map(id).tiles() || now.planeCount() != map(id).planeCount();
    };
    if (changes.order || std::ranges::any_of(changes.maps, isReshaped))
        pushStep(tr("Take in the changes on disk"), std::move(changed), std::move(order));
    else
        adopt(changed, std::move(order), MapId::None);
}

void Document::adopt(const Project& changed, std::vector<MapId> order, MapId subject) {
    const Changes changes = changesTo(changed, order);
    const int shownSlot = currentSlot();
    m_project = changed;
    m_slots = std::move(order);
    announce(changes, contains(subject) ? subject : m_current, shownSlot);
}

Document::Changes Document::changesTo(const Project& changed, const std::vector<MapId>& order) const {
    const GameSet& before = m_project.set();
    const GameSet& after = changed.set();
    Changes changes{
        .assets = before.graphics != after.graphics || before.swap != after.swap || before.audio != after.audio ||
                  before.release.pictures != after.release.pictures || before.release.sprites != after.release.sprites,
        .definitions = m_project.definitionsJson() != changed.definitionsJson() ||
                       m_project.targetId() != changed.targetId() || m_project.ecWolfMod() != changed.ecWolfMod() ||
                       m_project.sharedDefinitions() != changed.sharedDefinitions(),
        .settings = m_project.settings() != changed.settings() || m_project.extension() != changed.extension() ||
                    m_project.baseProject() != changed.baseProject(),
    };
    for (int slot = 0; slot < std::max(std::ssize(order), std::ssize(m_slots)); ++slot) {
        const MapId id = slot < std::ssize(order) ? order[slot] : MapId::None;
        changes.order |= id != mapAt(slot);
        if (id != MapId::None && (!contains(id) || map(id) != *after.findMap(slot)))
            changes.maps.push_back(id);
    }
    return changes;
}

void Document::undo() {
    if (m_stroke)
        cancelStroke();
    else
        m_undoStack.undo();
}

void Document::redo() {
    cancelStroke();
    m_undoStack.redo();
}

std::vector<MapId> Document::idsFor(const GameSet& set) {
    std::vector<MapId> ids;
    for (const int slot : set.usedSlots()) {
        ids.resize(slot + 1);
        ids[slot] = mapAt(slot) != MapId::None ? mapAt(slot) : static_cast<MapId>(++m_lastId);
    }
    return ids;
}

std::vector<MapId> Document::idsAfterMerge(const GameSet& set) {
    std::vector<MapId> ids(set.usedSlots().back() + 1);
    for (const auto& [from, to] : matchMaps(*m_project.set().maps, *set.maps))
        ids[to] = mapAt(from);
    for (const int slot : set.usedSlots())
        ids[slot] = ids[slot] != MapId::None ? ids[slot] : static_cast<MapId>(++m_lastId);
    return ids;
}

void Document::select(MapId id) {
    if (std::exchange(m_current, id) == id)
        return;
    emit currentMapChanged();
    emit shownMapChanged();
}

void Document::announceMap(MapId id) {
    emit mapChanged(id);
    if (id == m_current)
        emit shownMapChanged();
}

void Document::announce(const Changes& changes, MapId wanted, int nearSlot) {
    // Everything is made consistent before the first signal.
    const std::vector<MapId> ids = mapIds();
    if (!contains(wanted)) {
        const auto next = std::ranges::find_if(ids, [&](MapId id) { return slotOf(id) >= nearSlot; });
        wanted = next != ids.end() ? *next : ids.back();
    }
    const bool switched = std::exchange(m_current, wanted) != wanted;
    const bool newArt = changes.assets || changes.definitions;
    if (newArt) {
        m_art = shownArt(m_project);
        m_pictures = TilePictures(m_art);
        m_flatNames.reset();
    }

    if (changes.order)
        emit mapListChanged();
    if (changes.definitions)
        emit definitionsChanged();
    if (newArt)
        emit assetsChanged();
    if (changes.settings)
        emit settingsChanged();
    if (switched)
        emit currentMapChanged();
    for (const MapId id : changes.maps)
        emit mapChanged(id);
    if (changes.order || switched || newArt || std::ranges::count(changes.maps, m_current) > 0)
        emit shownMapChanged();
}

}  // namespace ww
