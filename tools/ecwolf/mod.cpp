#include "tools/ecwolf/mod.h"

#include "formats/base/limits.h"
#include "formats/base/text_file.h"
#include "formats/exchange/wad.h"
#include "formats/exchange/wdc_map.h"
#include "tools/ecwolf/stock_names.h"
#include "tools/ecwolf/stock_translator.h"

#include <fmt/format.h>

namespace ww {

struct EcWolfMod::ParsedLevel {
    std::string lump;
    StoredLevel stored;  ///< A binary level's map has its own codes yet.
    UwmfLevel text;
};

namespace {

/// A title is UTF-8, and any other byte in it is shown as a question mark.
std::string shownTitle(std::string title) {
    if (!decoded(title, kUtf8))
        std::ranges::replace_if(title, [](unsigned char byte) { return byte > '~'; }, '?');
    return withoutControls(title);
}

Result<> parseLevel(const Lump& lump, MapAllowance& allowance, StoredLevel& stored, UwmfLevel& text) {
    WW_CHECK(lump.bytes.check());
    WW_TRY(const std::vector<WadLump> parts, readWholeWad({lump.path, lump.bytes}));
    const std::string kind = parts.size() < 2 ? "" : upperCased(parts[1].name);
    stored = {lump.path, lump.bytes, kind == "TEXTMAP"};
    if (stored.isText) {
        WW_TRY(text, parseUwmf(asText(parts[1].bytes->view()), lump.path + " (TEXTMAP)"));
        return allowance.take(text.width, text.height, kTextLevelPlanes).map_error([&](const Error& error) {
            return Error{lump.path, error.cause};
        });
    }
    if (kind != "PLANES")
        return fail(lump.path, "holds no level: its second lump is neither PLANES nor TEXTMAP");
    WW_TRY(Level level, decodeFirstWdcMap({lump.path, *parts[1].bytes}, allowance));
    stored.map = std::move(level.map);
    stored.map.planes.resize(std::max(stored.map.planeCount(), 3), Grid<Code>(stored.map.width(), stored.map.height()));
    return {};
}

std::set<Code> distinctCodes(const Map& map, Plane plane) {
    std::vector<bool> isUsed(std::size_t{1} << 16);
    std::set<Code> codes;
    for (const Code code : map.plane(plane).cells()) {
        if (!isUsed[code])
            isUsed[*codes.insert(code).first] = true;
    }
    return codes;
}

/// For a level whose translator is not the one that the mod's codes come from.
void translate(Map& map, const CodeLegend& own, Codebook& codes) {
    for (const Plane plane : {Plane::Walls, Plane::Objects}) {
        std::map<Code, Code> replacements;
        for (const Code code : distinctCodes(map, plane)) {
            const Meaning* meaning = findMeaning(own, plane, code);
            replacements[code] = meaning != nullptr ? codes.codeFor(plane, *meaning, code)
                                 : findMeaning(codes.legend(), plane, code) != nullptr ? Code{0}
                                                                                       : code;
        }
        for (Code& code : map.plane(plane).cells())
            code = replacements[code];
    }
    for (Code& cell : map.plane(Plane::Flats).cells()) {
        for (const CellPart part : {kFloorByte, kCeilingByte}) {
            if (const std::string name = flatNameOf(own, part, codeIn(cell, part));
                name != flatNameOf(codes.legend(), part, codeIn(cell, part)))
                cell = withCodeIn(cell, part, codes.flatFor(part, name));
        }
    }
}

}  // namespace

EcWolfMod::EcWolfMod(Sources sources) : m_content{std::move(sources.lumps)}, m_game(sources.below) {
    // ECWolf knows nothing of what the base game's own definitions do.
    const Definitions& stock = Definitions::builtIn(m_game.edition());
    std::tie(m_game.cast, m_game.sounds, m_game.levels, m_game.palette) =
        std::tie(stock.cast, stock.sounds, stock.levels, stock.palette);

    const LumpDirectory lumps(m_content.lumps);
    ScriptFiles files(lumps, m_remarks.mistakes);
    m_mapInfo = readMapInfo(files);
    readPalette(lumps);
    std::vector<ParsedLevel> levels = parseLevels(lumps, sources.base);
    readTranslators(files, levels);
    m_shelf.emplace(
        LumpShelf::Sources{lumps, readTextureDefs(files), readSoundInfo(files), coloursUsed(levels), sources.base},
        m_game);
    m_classes = compileClasses({readDecorate(files), readLockDefs(files), textOfKey(m_mapInfo.game, "playerclasses")},
                               *m_shelf, m_game, m_remarks);
    m_shelf->finish(m_game);
    for (const auto& [path, translator] : m_translators)
        m_translated[path] = legendOf(translator, m_classes);
    m_set = m_shelf->set();
    codeLevels(std::move(levels), sources.like);
    giveSlots(sources.like);
    remarkOnCodes();
    m_set.report.mistakes = m_remarks.mistakes.all();
}

void EcWolfMod::readPalette(const LumpDirectory& lumps) {
    const std::string named = textOfKey(m_mapInfo.game, "gamepalette");
    const Lump* lump = lumps.find({LumpSpace::Root}, !named.empty()                       ? named
                                                     : m_game.edition() == Edition::Spear ? "SPEARPAL"
                                                                                          : "WOLFPAL");
    if (lump == nullptr)
        return;
    const ByteView bytes = lump->bytes.view();
    if (bytes.size() < 3 * m_game.palette.size()) {
        m_remarks.mistakes.add({lump->path, fmt::format("has {} bytes, and a palette needs 768", bytes.size())});
        return;
    }
    for (std::size_t colour = 0; colour < m_game.palette.size(); ++colour)
        m_game.palette[colour] = {bytes[3 * colour], bytes[3 * colour + 1], bytes[3 * colour + 2]};
}

std::vector<EcWolfMod::ParsedLevel> EcWolfMod::parseLevels(const LumpDirectory& lumps, const GameSet* base) {
    std::vector<ParsedLevel> levels;
    MapAllowance allowance;
    std::size_t bytesRead = 0;
    for (const Lump* lump : lumps.allIn(LumpSpace::Maps)) {
        if (!lowerCased(lump->path.substr(lump->path.rfind('.') + 1)).starts_with("wad"))
            continue;
        ParsedLevel level{lump->name};
        const auto parsed =
            bytesRead > kMaxFileBytes
                ? fail(lump->path, fmt::format("is not read, since the levels come to more than the limit of {} bytes",
                                               kMaxFileBytes))
                : parseLevel(*lump, allowance, level.stored, level.text);
        bytesRead += bytesRead > kMaxFileBytes ? 0 : lump->bytes.size();
        if (parsed)
            levels.push_back(std::move(level));
        else
            m_remarks.mistakes.add(parsed.error());
    }
    if (bytesRead > 0 || base == nullptr || !lumps.allIn(LumpSpace::Maps).empty())
        return levels;
    for (int slot = 0; base->findMap(slot) != nullptr; ++slot)
        levels.push_back({stockLevelName(slot), {.map = *base->findMap(slot)}});
    return levels;
}

std::string EcWolfMod::translatorPathOf(const std::string& lump) const {
    const MapInfoLevel* level = m_mapInfo.find(lump);
    for (const MapInfoKeys* keys : {level != nullptr ? &level->keys : &m_mapInfo.defaults, &m_mapInfo.game}) {
        if (const std::string path = lowerCased(textOfKey(*keys, "translator"));
            !path.empty() && m_translators.contains(path))
            return path;
    }
    return "";
}

void EcWolfMod::readTranslators(ScriptFiles& files, const std::vector<ParsedLevel>& levels) {
    constexpr std::size_t kMostTranslators = 64;
    const Translator& stock = m_translators[""] = stockTranslator(m_game.edition());
    const auto read = [&](const MapInfoKeys& keys, const Translator& base, Error where) {
        const std::string path = lowerCased(textOfKey(keys, "translator"));
        const Lump* lump = files.lumps().findByPath(path);
        if (m_translators.contains(path))
            return;
        where.cause = lump == nullptr
                          ? fmt::format("the mod has no translator {}", quotedExcerpt(path))
                          : fmt::format("there are more than the limit of {} translators", kMostTranslators);
        if (lump != nullptr && m_translators.size() <= kMostTranslators)
            m_translators[path] = readTranslator(files, *lump, base, stock);
        else if (isStockTranslator(path))
            m_translators[path] = stock;
        else
            m_remarks.mistakes.add(std::move(where));
    };
    const Lump* first = files.lumps().find({LumpSpace::Root}, "MAPINFO");
    const Error inMapInfo{first != nullptr ? first->path : "MAPINFO"};
    read(m_mapInfo.game, stock, inMapInfo);
    const std::string ofGame = lowerCased(textOfKey(m_mapInfo.game, "translator"));
    const Translator& base = m_translators.contains(ofGame) ? m_translators[ofGame] : stock;
    read(m_mapInfo.defaults, base, inMapInfo);
    for (const ParsedLevel& level : levels) {
        if (const MapInfoLevel* info = m_mapInfo.find(level.lump))
            read(info->keys, base, {info->file, "", {}, info->line});
    }
    for (const auto& [path, translator] : m_translators) {
        for (const std::string& feature : translator.features)
            m_remarks.addUnplayed(feature, {path, fmt::format("the feature {} is not played", quotedExcerpt(feature))});
    }
}

std::set<std::string> EcWolfMod::coloursUsed(const std::vector<ParsedLevel>& levels) const {
    constexpr std::size_t kMostColours = 1000;
    std::set<std::string> colours;
    const auto add = [&](const std::string& name) {
        if (name.starts_with('#') && colourNamed(name) && colours.size() < kMostColours)
            colours.insert(upperCased(name));
    };
    const auto addAll = [&](const Fields& fields) {
        for (const auto& [key, value] : fields)
            add(textOfLiteral(value));
    };
    for (const ParsedLevel& level : levels) {
        std::ranges::for_each(level.text.tiles, addAll);
        std::ranges::for_each(level.text.sectors, addAll);
    }
    for (const auto& [path, translator] : m_translators) {
        std::ranges::for_each(translator.floors, add);
        std::ranges::for_each(translator.ceilings, add);
        for (const auto& [code, meaning] : translator.tiles)
            addAll(meaning.tile.value_or(Fields()));
    }
    return colours;
}

void EcWolfMod::codeLevels(std::vector<ParsedLevel> levels, const EcWolfContent* like) {
    // The codes are those of the translator that most binary levels have.
    std::map<std::string, int> uses{{translatorPathOf(""), 1}};
    for (ParsedLevel& level : levels) {
        level.stored.translator = translatorPathOf(level.lump);
        if (level.stored.isText)
            continue;
        uses[level.stored.translator] += 2;
        for (const Plane plane : {Plane::Walls, Plane::Objects}) {
            for (const Code code : distinctCodes(level.stored.map, plane)) {
                if (findMeaning(codesOf(level.lump), plane, code) == nullptr)
                    m_reserved.emplace(plane, code);
            }
        }
    }
    const std::string usual = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; })->first;
    Codebook codes = codebookFor(m_translated[usual]);
    if (like != nullptr) {
        for (const auto& [plane, earlier] :
             {std::pair{Plane::Walls, &like->legend->tiles}, {Plane::Objects, &like->legend->objects}}) {
            for (const Code code : earlier->added)
                codes.codeFor(plane, earlier->byCode.at(code), code);
        }
        for (const auto& [part, earlier] :
             {std::pair{kFloorByte, &like->legend->floors}, {kCeilingByte, &like->legend->ceilings}}) {
            for (const std::string& name : *earlier)
                codes.flatFor(part, name);
        }
    }
    // These come first, so that their codes do not depend on what the levels hold.
    if (std::ranges::any_of(levels, [](const ParsedLevel& level) { return level.stored.isText; }))
        offerOwnPieces(codes);
    for (auto& [lump, stored, text] : levels) {
        stored.colours = plainColoursOf(text, coloursOf(lump));
        if (stored.isText)
            stored.map = mapOfUwmf(text, stored.colours, m_classes, codes);
        else if (stored.translator != usual)
            translate(stored.map, codesOf(lump), codes);
        const MapInfoLevel* info = m_mapInfo.find(lump);
        stored.map.name = shownTitle(info != nullptr && !info->title.empty() ? info->title : stored.map.name);
        if (codes.hasOverflowed())
            m_remarks.mistakes.add(
                {stored.path,
                 fmt::format("is not read, since the mod has more than the limit of {} different tiles or things",
                             kLastAddedCode - kFirstAddedCode)});
        else
            m_levels[lump] = std::move(stored);
    }
    m_content.legend = std::make_shared<const CodeLegend>(codes.legend());
}

void EcWolfMod::offerOwnPieces(Codebook& codes) const {
    static constexpr std::size_t kMostOffered = 200;
    std::set<std::string> coded;
    for (const auto& [code, meaning] : codes.legend().objects.byCode) {
        for (const Fields& thing : meaning.things)
            coded.insert(textIn(thing, "type"));
    }
    for (const auto& [code, meaning] : codes.legend().tiles.byCode) {
        for (const auto& [key, value] : meaning.tile.value_or(Fields()))
            coded.insert(textOfLiteral(value));
    }
    for (const auto& [key, thing] : m_classes.byName) {
        const bool isEnemy = thing.object.kind == ObjectKind::Enemy;
        if (thing.isStock || coded.contains(thing.name) ||
            (!isEnemy && thing.object.kind != ObjectKind::Breakable && thing.object.sprite < 0))
            continue;
        for (int variant = 0; variant < (isEnemy ? 24 : 1); ++variant)
            codes.codeFor(
                Plane::Objects,
                meaningOf(
                    {.type = thing.name, .angles = 4, .patrols = variant / 4 % 2 == 1, .leastSkill = variant / 8 + 1},
                    variant % 4));
    }
    const auto first = [](const std::vector<std::string>& names) {
        return std::span(names).first(std::min(names.size(), kMostOffered));
    };
    for (const std::string& name : first(m_shelf->ownWalls())) {
        const std::string dark = name.substr(0, name.size() - 1) + '2';
        const bool isPair = name.ends_with('1') && m_shelf->find(AssetKind::Wall, dark);
        if (!name.empty() && coded.insert(name).second)
            codes.codeFor(Plane::Walls, {.tile = tileWithFaces(name, isPair ? *coded.insert(dark).first : name)});
    }
    for (const std::string& name : first(m_shelf->ownFlats())) {
        for (const CellPart part : {kFloorByte, kCeilingByte})
            codes.flatFor(part, name);
    }
}

void EcWolfMod::giveSlots(const EcWolfContent* like) {
    std::map<int, LevelHome>& homes = m_content.homes;
    std::set<std::string> placed;
    const auto place = [&](const std::string& lump, int slot) {
        if (m_levels.contains(lump) && !homes.contains(slot) && placed.insert(lump).second)
            homes[slot] = {lump, m_levels[lump].isText};
    };
    for (const auto& [slot, home] : like != nullptr ? like->homes : std::map<int, LevelHome>())
        place(home.lump, slot);
    std::vector<std::string> order;
    for (const MapInfoLevel& level : m_mapInfo.levels)
        order.push_back(level.lump);
    for (const auto& [lump, level] : m_levels) {
        order.push_back(lump);
        if (const auto slot = slotOfStockLevel(lump))
            place(lump, *slot);
    }
    for (int slot = 0; const std::string& lump : order) {
        while (homes.contains(slot))
            ++slot;
        place(lump, slot);
    }
    m_set.maps = MapSet{.variant = {.layout = MapLayout::Lumps, .nameBytes = 200, .headSlots = kMaxMapSlots}};
    for (const auto& [slot, home] : homes)
        m_set.maps->set(slot, m_levels[home.lump].map);
}

void EcWolfMod::remarkOnCodes() {
    for (const auto& [path, translator] : m_translators) {
        for (const auto& [code, entry] : translator.things) {
            if (!entry.type.empty() && !entry.type.starts_with('$') && entry.type != "1" &&
                m_classes.find(entry.type) == nullptr)
                m_remarks.mistakes.add(
                    {entry.file, fmt::format("there is no class {}", quotedExcerpt(entry.type)), {}, entry.line});
        }
    }
    Definitions game = m_game;
    const CodeInterpreter interpreter =
        interpreterFor(m_content, [this](const std::string& subject, const std::string& sentence) {
            m_remarks.addUnplayed(subject, {"", sentence});
        });
    interpreter.defineCodes(*m_content.legend, game);
    for (const auto& [slot, home] : m_content.homes)
        std::ignore = levelDefOf(home.lump, m_content, interpreter);
}

const StoredLevel* EcWolfMod::findLevel(const std::string& lump) const {
    const auto found = m_levels.find(lump);
    return found == m_levels.end() ? nullptr : &found->second;
}

}  // namespace ww
