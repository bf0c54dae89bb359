#include "tools/ecwolf/text_levels.h"

#include <fmt/format.h>
#include <utility>

namespace ww {
namespace {

class Flattener {
public:
    Flattener(Map map, const Definitions& game, Codebook& codes)
        : m_original(map), m_map(std::move(map)), m_game(game), m_codes(codes) {
        m_map.planes.resize(std::max(m_map.planeCount(), kTextLevelPlanes), Grid<Code>(m_map.width(), m_map.height()));
    }

    Result<Map> flatten(bool wasBinary) {
        for (const TilePos tile : m_map.tiles()) {
            const Meaning* object = findMeaning(m_codes.legend(), Plane::Objects, m_map.at(Plane::Objects, tile));
            if (object != nullptr && object->isLiftStop)
                return fail(fmt::format("the lift at {},{} is one that only a translator can make", tile.x, tile.y));
            if (object != nullptr && wasBinary)
                hollowWallsFor(tile);
        }
        for (const TilePos tile : m_map.tiles()) {
            const Meaning* ground = findMeaning(m_codes.legend(), Plane::Walls, m_original.at(Plane::Walls, tile));
            if (ground != nullptr && (ground->needsTranslator() || ground->area == 0))
                applyModzone(tile, Meaning(*ground));
        }
        for (const TilePos tile : m_map.tiles())
            wire(tile);
        if (m_codes.hasOverflowed())
            return fail("the mod has too many different tiles and things");
        return std::move(m_map);
    }

private:
    [[nodiscard]] Meaning at(Plane plane, TilePos tile) const {
        const Meaning* meaning =
            m_map.contains(tile) ? findMeaning(m_codes.legend(), plane, m_map.at(plane, tile)) : nullptr;
        return meaning != nullptr ? *meaning : Meaning();
    }

    void set(Plane plane, TilePos tile, const Meaning& meaning) {
        if (meaning != at(plane, tile))
            m_map.set(plane, tile, m_codes.codeFor(plane, meaning));
    }

    void hollowWallsFor(TilePos tile) {
        const Code code = m_map.at(Plane::Objects, tile);
        const ObjectDef& actor = m_game.object(code);
        if (!actor.isActor() || m_codes.legend().objects.added.contains(code))
            return;
        for (const TilePos place : {tile, actor.patrols() ? tile + stepOf(actor.facing) : tile}) {
            Meaning ground = at(Plane::Walls, place);
            if (!ground.tile || !ground.triggers.empty())
                continue;
            for (std::size_t side = 0; side < kSideWords.size(); ++side)
                (*ground.tile)[sideKey("blocking", side)] = "false";
            set(Plane::Walls, place, ground);
        }
    }

    /// UWMF has no number for the zone of the secret exit's floor, so it takes one that the level does not use.
    int usableArea(int area) {
        if (area == 0 && m_spareArea == 0) {
            std::set<int> used;
            for (const Code code : std::set(m_original.plane(Plane::Walls).cells().begin(),
                                            m_original.plane(Plane::Walls).cells().end())) {
                if (const Meaning* ground = findMeaning(m_codes.legend(), Plane::Walls, code))
                    used.insert(ground->area);
            }
            for (m_spareArea = 1; used.contains(m_spareArea);)
                ++m_spareArea;
        }
        return area == 0 ? m_spareArea : area;
    }

    void applyModzone(TilePos tile, const Meaning& modzone) {
        using enum Direction;
        int area = modzone.area;
        for (const Direction side : {East, North, West, South})
            area = area < 0 && modzone.fillsZone ? at(Plane::Walls, tile + stepOf(side)).area : area;
        const Meaning now = at(Plane::Walls, tile);
        set(Plane::Walls, tile, {.tile = now.tile, .area = usableArea(area), .triggers = now.triggers});
        Meaning object = at(Plane::Objects, tile);
        for (Fields& thing : modzone.isAmbush&& m_game.object(m_original.at(Plane::Objects, tile)).isActor()
                                 ? std::span(object.things)
                                 : std::span<Fields>())
            thing["ambush"] = "true";
        set(Plane::Objects, tile, object);
        for (const Direction side : {West, South, East, North}) {
            if (!modzone.changedAction.empty() && changeTrigger(tile + stepOf(side), reverseOf(side), modzone))
                break;
        }
    }

    bool changeTrigger(TilePos tile, Direction towardModzone, const Meaning& modzone) {
        const std::string key = sideKey("activate", indexOfSide(towardModzone));
        Meaning ground = at(Plane::Walls, tile);
        const auto old = std::ranges::find(ground.triggers, modzone.changedAction,
                                           [](const Fields& trigger) { return textIn(trigger, "action"); });
        if (old == ground.triggers.end() || !flagIn(modzone.changedTo, key, true))
            return false;
        (*old)[key] = "false";
        Fields& added = ground.triggers.emplace_back(modzone.changedTo);
        for (std::size_t side = 0; side < kSideWords.size(); ++side)
            added[sideKey("activate", side)] = "false";
        added.erase(key);
        set(Plane::Walls, tile, ground);
        return true;
    }

    void wire(TilePos tile) {
        const Code wire = std::exchange(m_map.plane(kWiringPlane)[tile], 0);
        const TilePos lever{wire >> 8, wire & 255};
        if (wire == 0 || !m_map.contains(lever))
            return;
        const auto tag = static_cast<Code>(tile.x << 8 | tile.y);
        for (const Plane plane : {Plane::Walls, Plane::Objects}) {
            const Meaning* original = findMeaning(m_codes.legend(), plane, m_original.at(plane, tile));
            for (Fields trigger : original != nullptr ? original->triggers : std::vector<Fields>()) {
                Meaning source = at(plane, tile);
                std::erase(source.triggers, trigger);
                set(plane, tile, source);
                std::erase_if(trigger, [](const auto& field) {
                    return field.first.starts_with("activate") || field.first.starts_with("player") ||
                           field.first == "monsteruse";
                });
                trigger["arg0"] = std::to_string(tag);
                trigger[at(Plane::Walls, lever).tile ? "playeruse" : "playercross"] = "true";
                Meaning target = at(Plane::Objects, lever);
                target.triggers.push_back(std::move(trigger));
                set(Plane::Objects, lever, target);
                m_map.set(kTagPlane, tile, tag);
            }
        }
    }

    const Map m_original;
    Map m_map;
    const Definitions& m_game;
    Codebook& m_codes;
    int m_spareArea = 0;
};

}  // namespace

Result<Map> inTermsOfUwmf(Map map, const Definitions& game, Codebook& codes) {
    return Flattener(std::move(map), game, codes).flatten(false);
}

Result<Map> convertedToUwmf(Map binary, const Definitions& game, Codebook& codes) {
    return Flattener(std::move(binary), game, codes).flatten(true);
}

}  // namespace ww
