#pragma once

#include "tools/analysis/access.h"
#include "tools/analysis/blockers.h"
#include "tools/check/art_stock.h"
#include "tools/check/ways_on.h"
#include "tools/project/target.h"

namespace ww {

/// What the rules need to know of the set around a map. It is a snapshot, which any thread may read.
struct CheckSetting {
    std::shared_ptr<const Definitions> definitions;
    Target target;
    ArtStock art;
    std::vector<int> usedSlots;
    std::optional<int> lastSlot;                          ///< After which a demo release ends by itself.
    std::map<int, WaysOn> waysOn;                         ///< By slot.
    std::shared_ptr<const Definitions> stockDefinitions;  ///< What the target makes of each code by itself.
    bool hasOwnProgram = false;  ///< The files show it, so whatever the definitions do not state is unknown.
    /// Of an ECWolf mod: why the level in a slot could not be saved with a code, or nothing if it could.
    std::function<std::string(int slot, Plane plane, Code code)> whyUnsavable;
};

/// One map on one skill, as a rule sees it. What is slow is worked out when first asked for.
class CheckContext {
public:
    /// `harder` is the context of a harder skill, whose search is reused if it fits. All must outlive this.
    CheckContext(const CheckSetting& setting, const Map& map, int slot, int skill, const ReachOptions& options,
                 const CheckContext* harder);

    [[nodiscard]] const TileDef& tileAt(TilePos pos) const {
        return game.tile(map.plane(Plane::Walls).valueOr(pos, 0));
    }
    /// Nothing, for an object that this skill leaves out.
    [[nodiscard]] const ObjectDef& objectAt(TilePos pos) const;
    /// Whether the target has no such wall, and leaves open floor in its place.
    [[nodiscard]] bool isOpenInTarget(Code wall) const;
    /// A map with no objects at all, which a mod's own program may never load.
    [[nodiscard]] bool isPlaceholder() const { return setting.hasOwnProgram && objects.empty(); }
    [[nodiscard]] bool isOnBorder(TilePos pos) const { return !map.tiles().grown(-1).contains(pos); }
    /// Whether a tile of the north or south edge has a wall just outside it, as the game's memory wraps round.
    [[nodiscard]] bool isBackedByWall(TilePos pos) const;

    [[nodiscard]] const Access& access() const { return *sharedAccess(); }
    [[nodiscard]] const std::shared_ptr<const Access>& sharedAccess() const;
    [[nodiscard]] const Blockers& blockers() const;
    /// In the order of the survey's enemies.
    [[nodiscard]] const std::vector<Verdict>& enemiesMet() const;

    const CheckSetting& setting;
    const Definitions& game;
    const Limits& limits;
    const Map& map;
    int slot;
    int skill;
    ReachOptions options;
    Survey survey;
    Terrain terrain;
    Totals totals;
    std::vector<TilePos> objects;  ///< The tiles that hold one on this skill, in reading order.
    std::vector<TilePos> doors;
    std::vector<TilePos> ambushTiles;
    /// A code that the mod's own executable may take for a door, key or exit. It rules out any proof of No.
    std::optional<TilePos> unfamiliar;

private:
    /// With no help from enemies, which skills often share.
    [[nodiscard]] const std::shared_ptr<const Access>& accessAlone() const;

    const CheckContext* m_harder;
    mutable std::shared_ptr<const Access> m_accessAlone;
    mutable std::shared_ptr<const Access> m_access;
    mutable std::optional<Blockers> m_blockers;
    mutable std::optional<std::vector<Verdict>> m_enemiesMet;
};

}  // namespace ww
