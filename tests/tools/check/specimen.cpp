#include "tests/tools/check/specimen.h"

#include "tests/support/ecwolf/lumps.h"

namespace ww::test {

Specimen Specimen::wall(TilePos tile, Code code) const {
    Specimen changed = *this;
    changed.m_map.set(Plane::Walls, tile, code);
    return changed;
}

Specimen Specimen::object(TilePos tile, Code code) const {
    Specimen changed = *this;
    changed.m_map.set(Plane::Objects, tile, code);
    return changed;
}

Specimen Specimen::stocked(int count, Code wall, Code object) const {
    constexpr int kPerRow = 30;
    Specimen changed = *this;
    for (int index = 0; index < count; ++index) {
        const TilePos tile{2 + 2 * (index % kPerRow), 22 + 2 * (index / kPerRow)};
        changed.m_map.set(Plane::Walls, tile, wall);
        changed.m_map.set(Plane::Objects, tile, object);
    }
    return changed;
}

Specimen Specimen::judgedIn(int slot, std::vector<int> usedSlots) const {
    Specimen changed = *this;
    changed.m_slot = slot;
    changed.m_usedSlots = std::move(usedSlots);
    return changed;
}

Specimen Specimen::madeFor(std::string target) const {
    Specimen changed = *this;
    changed.m_target = std::move(target);
    return changed;
}

Specimen Specimen::withSet(std::function<void(GameSet&)> change) const {
    Specimen changed = *this;
    changed.m_changeSet = std::move(change);
    return changed;
}

Specimen Specimen::definedBy(std::string json) const {
    Specimen changed = *this;
    changed.m_definitions = std::move(json);
    return changed;
}

Specimen Specimen::amongLumps(FileContents lumps) const {
    Specimen changed = madeFor("ecwolf");
    changed.m_lumps = std::move(lumps);
    changed.m_lumps["maps/map01.wad"] = binaryLevel(m_map);
    return changed;
}

Specimen Specimen::after(const Fix& fix) const {
    Specimen changed = *this;
    fix.applyTo(changed.m_map);
    return changed;
}

std::vector<Finding> Specimen::findings() const {
    GameSet set;
    set.maps.emplace();
    for (const int slot : m_usedSlots)
        set.maps->set(slot, m_map);
    if (m_changeSet)
        m_changeSet(set);
    Project project = m_lumps.empty() ? Project::untitled(std::move(set)) : modOf(m_lumps);
    must(project.setDefinitionsJson(m_definitions));
    const Checker checker = checkerFor(project, m_target);
    std::vector<Finding> all = checker.check(m_map, m_slot).findings;
    std::ranges::copy(checker.assetFindings(), std::back_inserter(all));
    return all;
}

}  // namespace ww::test
