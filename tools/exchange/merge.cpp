#include "tools/exchange/merge.h"

#include "formats/gameset/stored_set.h"
#include "tools/exchange/difference.h"

namespace ww {
namespace {

class Merger {
public:
    explicit Merger(MergeSide winner, MergeReport report = {}) : m_winner(winner), m_report(std::move(report)) {}

    [[nodiscard]] MergeReport takeReport() { return std::move(m_report); }

    template <typename Value>
    Value merged(const Value& base, const Value& ours, const Value& theirs, std::string_view what,
                 std::optional<int> number = std::nullopt) {
        if (ours == theirs || theirs == base)
            return ours;
        if (ours == base)
            return theirs;
        m_report.wholes.push_back({std::string(what), number});
        return m_winner == MergeSide::Ours ? ours : theirs;
    }

    void mergeMaps(const MapSet& base, MapSet& ours, const MapSet& theirs) {
        for (int slot = 0; slot < std::max(std::ssize(base.maps), std::ssize(theirs.maps)); ++slot) {
            const Map* was = base.find(slot);
            Map* mine = ours.find(slot);
            const Map* other = theirs.find(slot);
            if (isSameMap(other, was) || isSameMap(other, mine))
                continue;
            if (was && mine && other && mine->tiles() == was->tiles() && other->tiles() == was->tiles()) {
                mergeCells(slot, *was, *mine, *other);
                continue;
            }
            const bool conflicts = !isSameMap(mine, was);
            if (conflicts)
                m_report.wholes.push_back({"map", slot});
            if (!conflicts || m_winner == MergeSide::Theirs)
                ours.set(slot, other ? std::optional(*other) : std::nullopt);
        }
        // Their planes need their kind of file.
        if (theirs.variant.planeCount > ours.variant.planeCount && ours.variant.planeCount == base.variant.planeCount)
            ours.variant = theirs.variant;
    }

    /// Assets are matched by number, as the game finds them. One that is removed before another's addition stays empty.
    std::vector<Asset> mergedAssets(AssetKind kind, const std::vector<Asset>& base, const std::vector<Asset>& ours,
                                    const std::vector<Asset>& theirs) {
        std::vector<Asset> assets;
        for (int number = 0; number < std::max(std::ssize(ours), std::ssize(theirs)); ++number) {
            const auto in = [&](const std::vector<Asset>& list) {
                return number < std::ssize(list) ? std::optional(list[number]) : std::nullopt;
            };
            if (const auto asset = merged(in(base), in(ours), in(theirs), assetKindName(kind), number)) {
                assets.resize(number);
                assets.push_back(*asset);
            }
        }
        return assets;
    }

private:
    void mergeCells(int slot, const Map& base, Map& ours, const Map& theirs) {
        ours.name = merged(base.name, ours.name, theirs.name, "name", slot);
        ours.planes.resize(std::max(ours.planeCount(), theirs.planeCount()), Grid<Code>(ours.width(), ours.height()));
        for (const TilePos tile : ours.tiles()) {
            const auto changedOnly = [&](const Map& map, Plane plane, Plane kept) {
                return map.at(plane, tile) != base.at(plane, tile) && map.at(kept, tile) == base.at(kept, tile);
            };
            if ((changedOnly(ours, Plane::Walls, Plane::Objects) &&
                 changedOnly(theirs, Plane::Objects, Plane::Walls)) ||
                (changedOnly(theirs, Plane::Walls, Plane::Objects) && changedOnly(ours, Plane::Objects, Plane::Walls)))
                m_report.overlaps.emplace_back(slot, tile);
            for (int plane = 0; plane < ours.planeCount(); ++plane) {
                Code& mine = ours.planes[plane][tile];
                const CellConflict cell{
                    slot, plane, tile, codeOrZero(base, plane, tile), mine, codeOrZero(theirs, plane, tile)};
                if (cell.theirs == cell.base || cell.theirs == cell.ours)
                    continue;
                if (cell.ours != cell.base)
                    m_report.cells.push_back(cell);
                if (cell.ours == cell.base || m_winner == MergeSide::Theirs)
                    mine = cell.theirs;
            }
        }
    }

    MergeSide m_winner;
    MergeReport m_report;
};

}  // namespace

MergeReport mergeSets(const GameSet& base, GameSet& ours, const GameSet& theirs, MergeSide winner) {
    Merger merger(winner);
    if (ours.maps && theirs.maps)
        merger.mergeMaps(base.maps.value_or(MapSet()), *ours.maps, *theirs.maps);

    std::map<AssetKind, std::vector<Asset>> lists;
    for (const AssetKind kind : kAssetKinds) {
        if (holdsKind(ours, kind) && holdsKind(theirs, kind))
            lists[kind] = merger.mergedAssets(kind, assetsOf(base, kind), assetsOf(ours, kind), assetsOf(theirs, kind));
    }
    if (lists.contains(AssetKind::Spare)) {
        const std::array sections{&lists[AssetKind::SpeakerEffect], &lists[AssetKind::AdLibEffect],
                                  &lists[AssetKind::Spare]};
        const std::size_t effectCount = std::max({sections[0]->size(), sections[1]->size(), sections[2]->size()});
        for (std::vector<Asset>* section : sections)
            section->resize(effectCount);
    }
    for (const auto& [kind, assets] : lists)
        setAssets(ours, kind, assets);

    forEachFamily([&](auto family) {
        if (!(ours.*family) && theirs.*family != base.*family)
            ours.*family = theirs.*family;
    });
    return merger.takeReport();
}

Result<MergeReport> mergeProjects(const Project& base, Project& ours, const Project& theirs, MergeSide winner) {
    Merger merger(winner, mergeSets(base.set(), ours.set(), theirs.set(), winner));
    WW_CHECK(ours.setDefinitionsJson(
        merger.merged(base.definitionsJson(), ours.definitionsJson(), theirs.definitionsJson(), "definitions")));

    // Paths are left as ours, since theirs are of another computer.
    ProjectSettings& settings = ours.settings();
    settings.target = merger.merged(base.settings().target, settings.target, theirs.settings().target, "settings");
    WW_CHECK(ours.setEdition(
        merger.merged(base.settings().edition, settings.edition, theirs.settings().edition, "settings")));
    const auto isIn = [](const Project& project, const SilencedFinding& finding) {
        return std::ranges::count(project.settings().silenced, finding) > 0;
    };
    std::erase_if(settings.silenced,
                  [&](const auto& finding) { return isIn(base, finding) && !isIn(theirs, finding); });
    for (const SilencedFinding& finding : theirs.settings().silenced) {
        if (!isIn(base, finding) && !isIn(ours, finding))
            settings.silenced.push_back(finding);
    }
    return merger.takeReport();
}

}  // namespace ww
