#include "formats/base/nearest_colour.h"
#include "formats/base/text_file.h"
#include "tools/ecwolf/mod.h"
#include "tools/ecwolf/stock_names.h"
#include "tools/ecwolf/stock_translator.h"

#include <fmt/format.h>

namespace ww {
namespace {

int slotAfter(const std::string& name, const EcWolfContent& content) {
    const std::string lump = upperCased(name.substr(0, kLumpNameLength));
    for (const auto& [slot, home] : content.homes) {
        if (home.lump == lump)
            return slot;
    }
    // The mod may also hand over to one of the base game's levels.
    const bool ends = lump == "ENDTITLE" || lump == "ENDSEQUE" || lump == "ENDDEMO" || slotOfStockLevel(lump);
    return ends ? kEndOfGame : kMissingLevel;
}

}  // namespace

MapInfoKeys EcWolfMod::keysOf(const std::string& lump) const {
    if (const MapInfoLevel* level = m_mapInfo.find(lump))
        return level->keys;
    const Definitions& stock = Definitions::builtIn(m_game.edition());
    const auto slot = slotOfStockLevel(lump);
    MapInfoKeys keys = m_mapInfo.defaults;
    if (!slot || !stock.levels.contains(*slot)) {
        keys.push_back({"next", {scriptString("EndTitle")}});
        return keys;
    }
    const LevelDef& level = stock.level(*slot);
    const std::vector<std::string> tracks = stockMusicNames(m_game.edition());
    keys = {{"next", {scriptString(stockLevelName(stock.nextSlot(*slot, false)))}},
            {"secretnext", {scriptString(stockLevelName(stock.nextSlot(*slot, true)))}},
            {"par", {std::to_string(level.parSeconds)}},
            {"defaultceiling", {scriptString(nameOfColour(stock.palette[level.ceiling]))}}};
    if (level.music < std::ssize(tracks))
        keys.push_back({"music", {scriptString(tracks[level.music])}});
    return keys;
}

PlainColours EcWolfMod::coloursOf(const std::string& lump) const {
    if (const StoredLevel* level = findLevel(lump))
        return level->colours;
    const MapInfoKeys keys = keysOf(lump);
    PlainColours colours;
    for (const auto& [key, colour] :
         {std::pair{"defaultfloor", &colours.floor}, {"defaultceiling", &colours.ceiling}}) {
        if (const std::string name = textOfKey(keys, key); !name.empty())
            *colour = upperCased(name);
    }
    return colours;
}

CodeInterpreter EcWolfMod::interpreterFor(const EcWolfContent& content, Remark remark) const {
    CodeInterpreter interpreter{m_classes, *m_shelf, m_translated.at(""), {}, std::move(remark)};
    for (const auto& [slot, home] : content.homes) {
        const int stated = integerOfLiteral(textOfKey(keysOf(home.lump), "levelnum"));
        interpreter.slotsByLevelNumber[stated != 0 ? stated : slotOfStockLevel(home.lump).value_or(-2) + 1] = slot;
    }
    return interpreter;
}

LevelDef EcWolfMod::levelDefOf(const std::string& lump, const EcWolfContent& content,
                               const CodeInterpreter& interpreter) const {
    const MapInfoKeys keys = keysOf(lump);
    LevelDef level{.lump = lump};
    const std::string music = textOfKey(keys, "music");
    level.music = m_shelf->track(music).value_or(static_cast<int>(m_shelf->labels(AssetKind::Music).size()));
    if (const auto slot = slotOfStockLevel(lump); slot && music.empty() && m_mapInfo.find(lump) == nullptr)
        level.music = m_game.level(*slot).music;
    level.parSeconds = std::clamp(integerOfLiteral(textOfKey(keys, "par")), 0, 0xFFFF);
    const PlainColours colours = coloursOf(lump);
    for (const auto& [name, index] : {std::pair{colours.floor, &level.floor}, {colours.ceiling, &level.ceiling}}) {
        if (const auto colour = colourNamed(name))
            *index = nearestColour(m_game.palette, *colour);
        else
            interpreter.remark("defaultfloor",
                               "a level's default floor or ceiling is shown as a plain colour, though it is a picture");
    }
    level.next = slotAfter(textOfKey(keys, "next"), content);
    level.secretNext =
        findKey(keys, "secretnext") != nullptr ? slotAfter(textOfKey(keys, "secretnext"), content) : level.next;
    if (std::ranges::count(m_mapInfo.episodes, lump) > 0 || lump == stockLevelName(0))
        level.equipment = m_classes.startingEquipment;
    for (const auto& [key, values] : keys) {
        for (const std::string& value : key == "ensureinventory" ? values : std::vector<std::string>()) {
            const ThingClass* item = m_classes.find(textOfLiteral(value));
            PickupInfo pickup = m_game.of(item != nullptr ? item->object.pickup : Pickup::None);
            pickup.weapons |= item != nullptr && item->weapon ? setOf(*item->weapon) : 0;
            addToEquipment(level.equipment, pickup);
        }
        const ThingClass* boss =
            key == "specialaction" && values.size() >= 2 ? m_classes.find(textOfLiteral(values[0])) : nullptr;
        if (boss == nullptr || !boss->object.isActor())
            continue;
        Fields fields{{"action", values[1]}};
        for (std::size_t index = 2; index < values.size(); ++index)
            fields[argumentKey(index - 2)] = values[index];
        level.deathTriggers.emplace_back(boss->object.actor, interpreter.triggerOf(inUsualForm(std::move(fields))));
    }
    return level;
}

Definitions EcWolfMod::definitionsFor(const EcWolfContent& content) const {
    Definitions game = m_game;
    const CodeInterpreter interpreter = interpreterFor(content, [](const std::string&, const std::string&) {});
    interpreter.defineCodes(*content.legend, game);
    game.levels.clear();
    for (const auto& [slot, home] : content.homes)
        game.levels[slot] = levelDefOf(home.lump, content, interpreter);
    return game;
}

}  // namespace ww
