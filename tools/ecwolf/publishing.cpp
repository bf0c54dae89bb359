#include "tools/ecwolf/publishing.h"

#include "formats/exchange/level.h"
#include "formats/gameset/data_files.h"
#include "tools/content/asset_files.h"
#include "tools/ecwolf/asset_lumps.h"
#include "tools/ecwolf/code_writer.h"
#include "tools/ecwolf/saving.h"
#include "tools/ecwolf/stock_names.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kTranslatorPath = "xlat/wolfwright.txt";

class Publisher {
public:
    Publisher(const EcWolfMod& mod, const ModContent& content, const Definitions& game, const PublishOptions& options)
        : m_mod(mod),
          m_content(content),
          m_game(game),
          m_options(options),
          m_known(mod.definitionsFor(content.ecWolf.value_or(mod.content()))),
          m_classes(mod, m_known, game, content.set),
          m_codes(m_classes, m_known, game, *content.ecWolf.value_or(mod.content()).legend, mod.translatorOf("")) {}

    Result<PublishedMod> publish() {
        WW_CHECK(m_content.ecWolf ? startFromLumps() : startFromGameFiles());
        for (const auto& [slot, home] : m_result.homes)
            m_codes.noteCodesOf(*m_content.set.findMap(slot), !m_content.ecWolf);
        m_codes.writeCodes(m_mod.classes());
        if (m_codes.hasChangedTranslator())
            m_result.lumps[std::string(kTranslatorPath)] = Blob(asBytes(formatTranslator(m_codes.translator())));
        for (auto& [slot, home] : m_result.homes)
            WW_CHECK(putLevel(slot, home));
        putMapInfo();
        putPalette();
        putMovedSamples();
        WW_CHECK(m_classes.finish(m_result.lumps));
        for (const std::set<std::string>* errors : {&m_codes.errors(), &m_classes.errors()})
            std::ranges::copy(*errors, std::back_inserter(m_result.errors));
        return std::move(m_result);
    }

private:
    Result<> startFromLumps() {
        WW_TRY(m_result.lumps, lumpsWithEdits(m_mod, m_content, m_game));
        for (const std::string_view own : {kSettingsFileName, kDefinitionsFileName})
            m_result.lumps.erase(std::string(own));
        m_result.homes = homesFor(m_mod, m_content);
        return {};
    }

    Result<> startFromGameFiles() {
        WW_TRY(m_result.warnings, putChangedAssets(m_mod.shelf(), m_content.set, m_game, m_result.lumps));
        for (const int slot : m_content.set.usedSlots()) {
            const Map& map = *m_content.set.findMap(slot);
            m_result.homes[slot] = {stockLevelName(slot)};
            if (map.planeCount() > 3 && !std::all_of(map.planes.begin() + 3, map.planes.end(), isBlank))
                m_result.errors.push_back(
                    fmt::format("{} has codes past its third plane, which only the mod's own program understands.",
                                m_game.slotName(slot)));
        }
        if (m_options.isWholeGame)
            appendToScript(m_result.lumps, "LANGUAGE", "[enu default]\nREGNOTICE_TITLE = \"\";\n");
        return {};
    }

    [[nodiscard]] PlainColours coloursOf(int slot) const {
        const LevelDef& level = m_game.level(slot);
        return {nameOfColour(m_game.palette[level.floor]), nameOfColour(m_game.palette[level.ceiling])};
    }

    Result<> putLevel(int slot, LevelHome& home) {
        Map map = *m_content.set.findMap(slot);
        const StoredLevel* stored = m_mod.findLevel(home.lump);
        const bool hasOtherTranslator = &m_mod.translatorOf(home.lump) != &m_mod.translatorOf("");
        const bool isAffected = m_codes.affects(map);
        const bool becomesText =
            !home.isText && (m_options.asUwmf || m_codes.needsUwmf(map) || (isAffected && hasOtherTranslator));
        const bool isThere = stored != nullptr && (m_content.ecWolf ? !stored->path.empty() || !m_options.asUwmf
                                                                    : stored->map == map && !m_options.asUwmf);
        if (!becomesText && (home.isText ? !isAffected : isThere || m_content.ecWolf))
            return {};
        if (becomesText && !m_options.asUwmf)
            m_result.warnings.push_back(fmt::format(
                "{} is released as UWMF, since a translator cannot say all that it holds.", m_game.slotName(slot)));
        home.isText = home.isText || becomesText;
        if (!m_content.ecWolf)
            map.planes.resize(3, Grid<Code>(map.width(), map.height()));
        Codebook codes(m_codes.legend());
        if (home.isText)
            map = m_codes.withDevices(std::move(map), slot, codes);
        if (becomesText) {
            WW_TRY(map, convertedToUwmf(std::move(map), m_game, codes).map_error([&](const Error& error) {
                return Error{home.lump, error.cause};
            }));
        }
        const std::string path = stored != nullptr && !stored->path.empty()
                                     ? stored->path
                                     : fmt::format("maps/{}.wad", lowerCased(home.lump));
        WW_TRY(m_result.lumps[path], wadOfLevel({map, home, nullptr, codes.legend(), codes.legend(), coloursOf(slot)},
                                                m_mod.classes(), m_game));
        return {};
    }

    [[nodiscard]] std::string exitTo(int slot) const {
        const auto home = m_result.homes.find(slot);
        return scriptString(home != m_result.homes.end() ? home->second.lump : "EndTitle");
    }

    /// Those in which a level differs from `known`, or all of them.
    MapInfoKeys keysFor(int slot, const LevelDef* known) {
        const LevelDef& level = m_game.level(slot);
        MapInfoKeys keys;
        const auto add = [&](auto field, const char* key, const std::string& value) {
            if (known == nullptr || level.*field != known->*field)
                keys.push_back({key, {value}});
        };
        add(&LevelDef::next, "next", exitTo(m_game.nextSlot(slot, false)));
        add(&LevelDef::secretNext, "secretnext", exitTo(m_game.nextSlot(slot, true)));
        add(&LevelDef::parSeconds, "par", std::to_string(level.parSeconds));
        add(&LevelDef::floor, "defaultfloor", scriptString(coloursOf(slot).floor));
        add(&LevelDef::ceiling, "defaultceiling", scriptString(coloursOf(slot).ceiling));
        if (const std::string track = m_classes.lumpName(AssetKind::Music, level.music); !track.empty())
            add(&LevelDef::music, "music", scriptString(track));
        if (level.equipment != (known != nullptr ? known->equipment : Equipment())) {
            std::vector<std::string> names = m_classes.classesOf(level.equipment);
            std::ranges::transform(names, names.begin(), scriptString);
            keys.emplace_back("ensureinventory", std::move(names));
        }
        for (const std::string& boss : m_classes.finalBosses())
            keys.push_back({"specialaction", {scriptString(boss), scriptString("Exit_Victory")}});
        return keys;
    }

    [[nodiscard]] std::string episodes() const {
        constexpr int kLevelsInAnEpisode = 10;
        std::vector<int> firsts;
        for (const auto& [slot, home] : m_result.homes) {
            const auto leadsHere = [&, here = slot](const auto& other) {
                return other.first < here && m_game.level(other.first).next == here;
            };
            if (firsts.empty() || (slot % kLevelsInAnEpisode == 0 && m_game.edition() != Edition::Spear &&
                                   std::ranges::none_of(m_result.homes, leadsHere)))
                firsts.push_back(slot);
        }
        std::string text = firsts.empty() ? "" : "clearepisodes\n";
        for (int number = 1; const int slot : firsts) {
            const std::string name = firsts.size() == 1 ? m_options.title : fmt::format("Episode {}", number++);
            text +=
                formatMapInfoBlock("episode " + scriptString(stockLevelName(slot)), {{"name", {scriptString(name)}}});
        }
        return text;
    }

    void putMapInfo() {
        std::string text = m_content.ecWolf ? "" : episodes();
        MapInfoKeys game;
        if (m_codes.hasChangedTranslator())
            game.push_back({"translator", {scriptString(kTranslatorPath)}});
        if (const auto player = m_classes.playerClass())
            game.push_back({"playerclasses", {scriptString(*player)}});
        text += game.empty() ? "" : formatMapInfoBlock("gameinfo", game);
        for (const auto& [slot, home] : m_result.homes) {
            const std::string& ownName = m_game.level(slot).name;
            MapInfoKeys keys =
                m_content.ecWolf
                    ? m_mod.keysOf(home.lump)
                    : MapInfoKeys{{"floornumber",
                                   {std::to_string(m_game.edition() == Edition::Spear ? slot + 1 : slot % 10 + 1)}},
                                  {"victorynext", {scriptString("EndTitle")}}};
            MapInfoKeys changed = keysFor(slot, m_content.ecWolf ? &m_known.level(slot) : nullptr);
            if (m_codes.hasChangedTranslator() && findKey(keys, "translator") != nullptr &&
                &m_mod.translatorOf(home.lump) == &m_mod.translatorOf(""))
                changed.push_back({"translator", {scriptString(kTranslatorPath)}});
            if (changed.empty() && ownName.empty())
                continue;
            keys.insert(keys.end(), changed.begin(), changed.end());
            text += formatMapInfoBlock(
                fmt::format("map {} {}", scriptString(home.lump),
                            scriptString(ownName.empty() ? m_content.set.findMap(slot)->name : ownName)),
                keys);
            putUnnamedTrack(m_game.level(slot).music);
        }
        if (!text.empty())
            appendToScript(m_result.lumps, "MAPINFO", text);
    }

    /// One of the base game's that ECWolf's name for is not known.
    void putUnnamedTrack(int track) {
        const std::string name = m_classes.lumpName(AssetKind::Music, track);
        if (!name.empty() && !m_mod.shelf().find(AssetKind::Music, name) && m_content.set.audio &&
            m_content.set.audio->music(track))
            m_result.lumps.try_emplace(
                fmt::format("music/{}.wlf", lowerCased(name)),
                exportAsset(AssetKind::Music, assetsOf(m_content.set, AssetKind::Music)[track], {}).bytes);
    }

    void putPalette() {
        if (m_game.palette == m_known.palette)
            return;
        Bytes bytes;
        for (const Rgb colour : m_game.palette)
            bytes.insert(bytes.end(), {colour.red, colour.green, colour.blue});
        const std::string named = textOfKey(m_mod.mapInfo().game, "gamepalette");
        const std::string name = !named.empty() ? named : m_game.edition() == Edition::Spear ? "spearpal" : "wolfpal";
        const LumpDirectory lumps(m_result.lumps);
        const Lump* old = lumps.find({LumpSpace::Root}, name);
        m_result.lumps[old != nullptr ? old->path : lowerCased(name) + ".lmp"] = Blob(std::move(bytes));
    }

    /// The stock sounds find their samples by name, so one that has been given another gets a copy of that.
    void putMovedSamples() {
        const std::vector<std::string> effects = stockEffectNames(m_game.edition());
        const std::vector<Asset> samples = assetsOf(m_content.set, AssetKind::Sample);
        for (const auto& [number, sound] : m_game.sounds) {
            const auto known = m_known.sounds.find(number);
            if (number < std::ssize(effects) && !effects[number].empty() && sound.sample >= 0 &&
                sound.sample < std::ssize(samples) && !samples[sound.sample].data.empty() &&
                (known == m_known.sounds.end() || known->second.sample != sound.sample))
                m_result.lumps[fmt::format("sounds/ds{}.wav", lowerCased(effects[number]))] =
                    exportAsset(AssetKind::Sample, samples[sound.sample], {}).bytes;
        }
    }

    const EcWolfMod& m_mod;
    const ModContent& m_content;
    const Definitions& m_game;
    const PublishOptions& m_options;
    const Definitions m_known;
    ClassWriter m_classes;
    CodeWriter m_codes;
    PublishedMod m_result;
};

}  // namespace

Result<PublishedMod> publish(const EcWolfMod& mod, const ModContent& content, const Definitions& game,
                             const PublishOptions& options) {
    return Publisher(mod, content, game, options).publish();
}

}  // namespace ww
