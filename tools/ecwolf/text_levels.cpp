#include "tools/ecwolf/text_levels.h"

#include "tools/ecwolf/pictures.h"

#include <fmt/format.h>

#include <cmath>

namespace ww {
namespace {

/// Empty for a block that lies outside the level, or on another storey.
std::optional<TilePos> tileOfBlock(const UwmfLevel& level, const Fields& block, bool isTrigger) {
    const TilePos tile{static_cast<int>(std::floor(numberIn(block, "x"))),
                       static_cast<int>(std::floor(numberIn(block, "y")))};
    const bool isInside = TileRect{{}, {level.width - 1, level.height - 1}}.contains(tile);
    return isInside && (!isTrigger || integerIn(block, "z") == 0) ? std::optional(tile) : std::nullopt;
}

Fields thingInItsTile(Fields thing, const ClassTable& classes) {
    for (const char* axis : {"x", "y"}) {
        const double place = numberIn(thing, axis);
        thing[axis] = fmt::format("{:.5g}", std::min(place - std::floor(place), 0.99999));
        if (thing[axis] == "0.5")
            thing.erase(axis);
    }
    return usualThing(std::move(thing), classes);
}

Fields triggerInItsTile(Fields trigger) {
    for (const char* axis : {"x", "y", "z"})
        trigger.erase(axis);
    return inUsualForm(std::move(trigger));
}

Fields placedBlock(Fields block, TilePos tile, bool isTrigger) {
    for (const auto& [axis, whole] : {std::pair{"x", tile.x}, {"y", tile.y}})
        block[axis] = isTrigger ? std::to_string(whole) : fmt::format("{:.8g}", whole + numberIn(block, axis, 0.5));
    return block;
}

/// A door's or a switch's own trigger goes with its tile, as it does in a translator.
bool belongsToTile(const Fields& trigger) {
    const std::string action = textIn(trigger, "action");
    return (action == "Door_Open" && !trigger.contains("arg0")) ||
           (action.starts_with("Exit_") && flagIn(trigger, "playeruse"));
}

int placeIn(std::vector<Fields>& list, std::map<Fields, int>& places, const Fields& fields) {
    const auto [entry, isNew] = places.try_emplace(fields, static_cast<int>(list.size()));
    if (isNew)
        list.push_back(fields);
    return entry->second;
}

Fields sectorFields(const std::string& floor, const std::string& ceiling) {
    return {{"texturefloor", scriptString(upperCased(floor))}, {"textureceiling", scriptString(upperCased(ceiling))}};
}

class UwmfMaker {
public:
    UwmfMaker(const Map& wanted, const UwmfLevel& stored, const Map& before, const CodeLegend& legend)
        : m_wanted(wanted),
          m_stored(stored),
          m_before(before),
          m_legend(legend),
          m_level(stored),
          m_isSameSize(!stored.cells.empty() && before.tiles() == wanted.tiles()) {
        for (int index = 0; index < std::ssize(stored.tiles); ++index)
            m_tiles.try_emplace(inUsualForm(stored.tiles[index]), index);
        for (int index = 0; index < std::ssize(stored.sectors); ++index)
            m_sectors.try_emplace(sectorFields(textIn(stored.sectors[index], "texturefloor"),
                                               textIn(stored.sectors[index], "textureceiling")),
                                  index);
    }

    UwmfLevel make(const PlainColours& colours, const ClassTable& classes) {
        std::tie(m_level.width, m_level.height) = std::pair(m_wanted.width(), m_wanted.height());
        if (!m_isSameSize)
            m_level.cells.assign(m_wanted.plane(Plane::Walls).cells().size(), {});
        for (auto cell = m_level.cells.begin(); const TilePos tile : m_wanted.tiles())
            setCell(*cell++, tile, colours);
        setBlocks(&UwmfLevel::things, &Meaning::things,
                  [&](const Fields& thing) { return thingInItsTile(thing, classes); });
        setBlocks(&UwmfLevel::triggers, &Meaning::triggers, triggerInItsTile);
        return std::move(m_level);
    }

private:
    [[nodiscard]] bool differs(Plane plane, TilePos tile) const {
        return !m_isSameSize || m_wanted.atOrZero(plane, tile) != m_before.atOrZero(plane, tile);
    }

    [[nodiscard]] const Meaning& meaningAt(Plane plane, TilePos tile) const {
        static const Meaning kNothing;
        const Meaning* meaning = findMeaning(m_legend, plane, m_wanted.at(plane, tile));
        return meaning != nullptr ? *meaning : kNothing;
    }

    void setCell(UwmfCell& cell, TilePos tile, const PlainColours& colours) {
        if (differs(Plane::Walls, tile)) {
            const Meaning& ground = meaningAt(Plane::Walls, tile);
            // The zone under a wall is not shown, and stays while it is a wall.
            if (!ground.tile || cell.tile < 0 || ground.area >= 0)
                cell.zone = std::max(ground.area - 1, -1);
            cell.tile = ground.tile ? placeIn(m_level.tiles, m_tiles, *ground.tile) : -1;
            m_level.zoneCount = std::max(m_level.zoneCount, cell.zone + 1);
        }
        if (differs(Plane::Flats, tile) || (differs(Plane::Walls, tile) && cell.sector < 0)) {
            const auto nameOf = [&](CellPart part, const std::string& plain) {
                const std::string name =
                    flatNameOf(m_legend, part, codeIn(m_wanted.atOrZero(Plane::Flats, tile), part));
                return name.empty() ? plain : name;
            };
            cell.sector =
                placeIn(m_level.sectors, m_sectors,
                        sectorFields(nameOf(kFloorByte, colours.floor), nameOf(kCeilingByte, colours.ceiling)));
        }
        cell.tag = m_wanted.atOrZero(kTagPlane, tile);
    }

    /// A block that is still wanted keeps the very fields that it has, so that its text stays.
    template <typename InItsTile>
    void setBlocks(std::vector<Fields> UwmfLevel::* list, std::vector<Fields> Meaning::* part, InItsTile inItsTile) {
        const bool isTrigger = list == &UwmfLevel::triggers;
        const auto hasChanged = [&](TilePos tile) {
            return differs(Plane::Walls, tile) || differs(Plane::Objects, tile);
        };
        std::multimap<std::pair<TilePos, Fields>, const Fields*> replaceable;
        (m_level.*list).clear();
        for (const Fields& block : m_stored.*list) {
            if (const auto tile = tileOfBlock(m_stored, block, isTrigger); tile && hasChanged(*tile))
                replaceable.emplace(std::pair(*tile, inItsTile(block)), &block);
            else
                (m_level.*list).push_back(block);
        }
        for (const TilePos tile : m_wanted.tiles()) {
            for (const Plane plane :
                 hasChanged(tile) ? std::vector{Plane::Walls, Plane::Objects} : std::vector<Plane>()) {
                for (const Fields& block : meaningAt(plane, tile).*part) {
                    const auto kept = replaceable.extract({tile, block});
                    (m_level.*list).push_back(kept ? *kept.mapped() : placedBlock(block, tile, isTrigger));
                }
            }
        }
    }

    const Map& m_wanted;
    const UwmfLevel& m_stored;
    const Map& m_before;
    const CodeLegend& m_legend;
    UwmfLevel m_level;
    bool m_isSameSize;
    std::map<Fields, int> m_tiles;
    std::map<Fields, int> m_sectors;
};

}  // namespace

PlainColours plainColoursOf(const UwmfLevel& level, PlainColours usual) {
    std::vector<int> uses(level.sectors.size());
    for (const UwmfCell& cell : level.cells) {
        if (cell.tile < 0 && cell.sector >= 0)
            ++uses[cell.sector];
    }
    for (const auto& [key, colour] : {std::pair{"texturefloor", &usual.floor}, {"textureceiling", &usual.ceiling}}) {
        std::map<std::string, int> counts;
        for (std::size_t index = 0; index < uses.size(); ++index) {
            if (const std::string name = upperCased(textIn(level.sectors[index], key)); colourNamed(name))
                counts[name] += uses[index];
        }
        if (!counts.empty())
            *colour = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    }
    return usual;
}

Map mapOfUwmf(const UwmfLevel& level, const PlainColours& colours, const ClassTable& classes, Codebook& codes) {
    std::map<TilePos, std::vector<Fields>> tileTriggers;
    std::map<TilePos, Meaning> objects;
    for (const Fields& thing : level.things) {
        if (const auto tile = tileOfBlock(level, thing, false))
            objects[*tile].things.push_back(thingInItsTile(thing, classes));
    }
    for (const Fields& written : level.triggers) {
        if (const auto tile = tileOfBlock(level, written, true)) {
            Fields trigger = triggerInItsTile(written);
            const bool isOfTile = level.cells[tile->y * level.width + tile->x].tile >= 0 && belongsToTile(trigger);
            (isOfTile ? tileTriggers[*tile] : objects[*tile].triggers).push_back(std::move(trigger));
        }
    }
    std::vector<Code> flats;
    for (const Fields& sector : level.sectors) {
        const auto byteFor = [&](CellPart part, const char* key, const std::string& plain) {
            const std::string name = upperCased(textIn(sector, key));
            return withCodeIn(
                0, part,
                name == plain && flatNameOf(codes.legend(), part, 0).empty() ? Code{0} : codes.flatFor(part, name));
        };
        flats.push_back(byteFor(kFloorByte, "texturefloor", colours.floor) |
                        byteFor(kCeilingByte, "textureceiling", colours.ceiling));
    }

    Map map = Map::blank(level.name, level.width, level.height, kTextLevelPlanes);
    std::map<std::pair<int, int>, Code> plainCodes;
    for (auto cell = level.cells.begin(); const TilePos tile : map.tiles()) {
        const auto meaning = [&] {
            return cell->tile >= 0 ? Meaning{.tile = inUsualForm(level.tiles[cell->tile])}
                                   : Meaning{.area = cell->zone < 0 ? -1 : cell->zone + 1};
        };
        if (const auto triggers = tileTriggers.find(tile); triggers != tileTriggers.end()) {
            map.set(Plane::Walls, tile,
                    codes.codeFor(Plane::Walls, {.tile = meaning().tile, .triggers = triggers->second}));
        } else {
            const auto [known, isNew] = plainCodes.try_emplace({cell->tile, cell->tile < 0 ? cell->zone : -1});
            known->second = isNew ? codes.codeFor(Plane::Walls, meaning()) : known->second;
            map.set(Plane::Walls, tile, known->second);
        }
        map.set(Plane::Flats, tile, cell->sector < 0 ? Code{0} : flats[cell->sector]);
        map.set(kTagPlane, tile, static_cast<Code>(cell++->tag));
    }
    for (const auto& [tile, meaning] : objects)
        map.set(Plane::Objects, tile, codes.codeFor(Plane::Objects, meaning));
    return map;
}

UwmfLevel uwmfOfMap(const Map& wanted, const UwmfLevel& stored, const Map& before, const PlainColours& colours,
                    const ClassTable& classes, const CodeLegend& legend) {
    return UwmfMaker(wanted, stored, before, legend).make(colours, classes);
}

}  // namespace ww
