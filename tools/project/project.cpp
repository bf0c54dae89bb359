#include "tools/project/project.h"

#include "engine/art/sprite_numbers.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/gameset/identify.h"
#include "formats/gameset/set_decoder.h"
#include "formats/gameset/stored_set.h"
#include "tools/definitions/listed_codes.h"
#include "tools/ecwolf/mod.h"
#include "tools/project/inference.h"
#include "tools/project/set_files.h"
#include "tools/project/store.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The SOD files beside a Spear mission, which holds only maps and VSWAP.
std::optional<Path> missionBase(const SetLocation& mission) {
    if (!isMissionExtension(mission.extension))
        return std::nullopt;
    for (const SetLocation& set : findSets(mission.container).value_or(std::vector<SetLocation>())) {
        if (set.extension == "SOD" && set.subfolder == mission.subfolder)
            return set.path();
    }
    return std::nullopt;
}

/// The game that lies beside a PK3 or a mod's folder, as it does in ECWolf's own folder.
std::optional<Path> gameBeside(const SetLocation& mod) {
    for (const char* extension : {"WL6", "SOD", "WL1"}) {
        for (const Path& entry : entriesOf(mod.container.parent_path())) {
            if (upperCased(toUtf8(entry.filename())) == fmt::format("VSWAP.{}", extension))
                return entry;
        }
    }
    return std::nullopt;
}

/// Says where the colours come from, or which files could give them.
void notePalettes(const FileContents& contents, Project& project) {
    const Palette& palette = project.definitions().palette;
    std::vector<std::string>& notes = project.set().report.notes;
    if (const auto colours = coloursOfPaletteFile(project.content())) {
        const std::string& name = project.content().paletteFile.name;
        notes.push_back(colours == palette
                            ? fmt::format("Its palette is {}.", name)
                            : fmt::format("The palette in {} overrides {}.", kDefinitionsFileName, name));
        return;
    }
    if (palette != Definitions::builtIn(project.definitions().edition()).palette)
        return;
    for (const auto& [name, bytes] : contents) {
        if (extensionOfFile(name) == "PAL" && !isPaletteNameFor(name, project.extension()))
            notes.push_back(fmt::format("{} is not used. To make it the mod's palette, import it or name it {}.pal.",
                                        name, project.extension()));
    }
}

/// An entry of a base mod follows later changes to the one that it is like, as it does in a release's one file.
Result<> followModelsAcross(const std::vector<const ModContent*>& layers, Definitions& definitions) {
    const auto hasFile = [](const ModContent* layer) { return !layer->definitionsJson.empty(); };
    if (std::ranges::count_if(layers, hasFile) < 2)
        return {};
    std::string joined;
    for (const ModContent* layer : layers) {
        WW_TRY(const std::string cast, castAlone(layer->definitionsJson));
        WW_TRY(joined, joinedDefinitions(joined, cast));
    }
    return definitions.applyJson(joined, std::string(kDefinitionsFileName));
}

}  // namespace

Edition editionOf(const Release& release) {
    if (release.game == Game::Spear)
        return Edition::Spear;
    return release.shareware ? Edition::Shareware : Edition::Registered;
}

Result<Project> Project::open(const Path& path, const OpenOptions& options) {
    WW_TRY(const SetLocation location, findOneSet(path));
    WW_TRY(const FileContents contents, storeOf(location).read(location));
    return load(location, contents, options, 0);
}

Result<Project> Project::load(SetLocation location, const FileContents& files, const OpenOptions& options, int depth,
                              const Project* like) {
    Project project;
    ModContent& content = project.m_content;
    WW_TRY(const OpenedFiles opened, storeOf(location).open(location, files));
    const FileContents& contents = opened.lumps ? *opened.lumps : opened.contents;
    location = withNamesOf(std::move(location), opened.contents);
    location.extension = opened.extension;
    for (const auto& [name, bytes] : contents) {
        if (name == kSettingsFileName || name == kDefinitionsFileName)
            WW_CHECK(checkLength({name, bytes}, kMaxTextFileBytes));
    }
    if (const auto text = companionText(contents, kSettingsFileName); !text.empty()) {
        WW_TRY(content.settings, parseSettings(text, std::string(kSettingsFileName)));
    }
    content.definitionsJson = companionText(contents, kDefinitionsFileName);
    content.folder = location.folder();
    content.settings = movedSettings(std::move(content.settings), opened.pathsStart, content.folder);
    project.m_extension = location.extension;

    std::string baseNote;
    if (like != nullptr && like->m_base && project.namesSameBase(*like)) {
        project.m_base = like->m_base;
    } else {
        WW_TRY(baseNote, project.findBase(location, options, depth));
    }
    project.m_stored =
        std::make_shared<StoredSet>(opened.lumps ? StoredSet{location, opened.contents}
                                                 : layerSet(location, contents, opened.data,
                                                            project.m_base ? project.m_base->m_stored.get() : nullptr));
    const GameSet& own = project.m_stored->own;
    if (!options.salvage || !(own.maps || own.swap || own.graphics || own.audio))
        WW_CHECK(checkIntact(own));
    content.set = project.m_stored->layered;
    project.m_identified = own.release;
    if (opened.lumps)
        WW_CHECK(project.readEcWolfMod(contents, like));
    std::ranges::copy(opened.notes, std::back_inserter(content.set.report.notes));
    if (!baseNote.empty())
        content.set.report.notes.push_back(baseNote);
    if (!own.release.unmodified && !opened.lumps)
        content.wmc = chooseWmc(contents, location.extension, content.set.report.notes);
    if (!opened.lumps)
        content.paletteFile = choosePaletteFile(contents, location.extension, content.set.report.notes);
    project.m_definitions = like != nullptr ? like->m_definitions : nullptr;
    WW_CHECK(project.refreshDefinitions().map_error([&](Error error) {
        error.cause += baseNote.empty() ? "" : ". " + baseNote;
        return error;
    }));
    if (depth == 0) {
        notePalettes(opened.lumps ? FileContents() : contents, project);
        project.markSaved();
    }
    return project;
}

Result<Project::Base> Project::openBase(const Path& path, const SetLocation& own, int depth) {
    if (depth >= kDeepestBase)
        return fail(toUtf8(path), "is at the end of too long a chain of base games");
    WW_TRY(const SetLocation location, chooseBaseSet(path, own.extension));
    // A mod in its game's folder shares its settings with that game.
    if (location.isSameSet(own))
        return nullptr;
    if (location.isEcWolf)
        return fail(toUtf8(path), "is an ECWolf mod, which cannot be a base game");
    WW_TRY(const FileContents contents, storeOf(location).read(location));
    WW_TRY(Project base, load(location, contents, {}, depth + 1));
    return std::make_shared<const Project>(std::move(base));
}

Result<std::string> Project::findBase(const SetLocation& own, const OpenOptions& options, int depth) {
    const std::string& named = settings().base;
    const auto path = options.base     ? options.base
                      : !named.empty() ? m_content.folder / pathFromUtf8(named)
                      : own.isEcWolf   ? gameBeside(own)
                                       : missionBase(own);
    const Result<Base> base = path ? openBase(*path, own, depth) : nullptr;
    if (!base && options.base)
        return Failure(base.error());
    // A mod that came from another computer names a base game that is not here, and must still open.
    m_base = base.value_or(nullptr);
    return base ? "" : fmt::format("The base game is not used: {}.", base.error().describe());
}

Project Project::untitled(GameSet set) {
    Project project;
    project.m_identified = set.release;
    project.m_extension = usualExtension(set.release);
    project.m_content.set = std::move(set);
    project.m_definitions = std::make_shared<Definitions>(Definitions::builtIn(editionOf(project.m_identified)));
    return project;
}

Result<Project> Project::untitled(ModContent content, const std::string& extension, const OpenOptions& options) {
    Project project;
    project.m_content = std::move(content);
    project.m_extension = extension;
    project.m_identified = identifyRelease(project.set(), extension);
    WW_CHECK(project.findBase({.extension = extension}, options, 0));
    if (project.m_content.ecWolf)
        WW_CHECK(project.readEcWolfMod(project.m_content.ecWolf->lumps, nullptr));
    else
        project.useBase(std::exchange(project.m_base, nullptr));
    WW_CHECK(project.refreshDefinitions());
    return project;
}

void Project::markSaved() {
    m_saved = nullptr;
    m_isDiskPrecious = false;
    m_saved = std::make_shared<const Project>(*this);
}

GameSet Project::ownSet() const {
    GameSet own = set();
    forEachFamily([&](auto family) {
        if (m_base && !(m_stored && m_stored->own.*family) && own.*family == base()->*family)
            (own.*family).reset();
    });
    return own;
}

void Project::useBase(Base base) {
    if (base == m_base)
        return;
    const GameSet nothing;
    const Base oldBase = std::exchange(m_base, std::move(base));
    if (m_ecWolf) {
        Project reread = *this;
        std::ignore = reread.readEcWolfMod(m_content.ecWolf->lumps, this);
        if (set().maps && set().usedSlots().empty())
            std::tie(set().maps, m_content.ecWolf->homes) = std::tie(reread.set().maps, reread.m_content.ecWolf->homes);
        restateFor(reread.m_ecWolf, reread.m_content.ecWolf->legend, true);
        m_identified = reread.m_identified;
        return;
    }
    const auto oldStored = m_stored;
    const GameSet* before = oldStored ? &oldStored->layered : oldBase ? &oldBase->set() : &nothing;
    const GameSet* after = m_base ? &m_base->set() : &nothing;
    if (m_stored) {
        m_stored = std::make_shared<StoredSet>(layerSet(m_stored->location, m_stored->contents, m_stored->files,
                                                        m_base ? m_base->m_stored.get() : nullptr));
        after = &m_stored->layered;
        set().report = after->report;
        m_identified = after->release;
    }
    forEachFamily([&](auto family) {
        if (set().*family == before->*family)
            set().*family = after->*family;
    });
    if (!m_stored && m_base)
        m_identified = identifyRelease(ownSet(), "", &m_base->m_identified);
}

Result<> Project::setBase(const std::optional<Path>& path) {
    Base base;
    if (path) {
        WW_TRY(base, openBase(*path, m_stored ? m_stored->location : SetLocation{.extension = m_extension}, 0));
        if (!base)
            return fail(toUtf8(*path), "is this set itself, which cannot be its own base game");
    }
    Project changed = *this;
    changed.settings().base = base ? toUtf8(base->location()->path()) : std::string();
    if (base && !m_stored && isStockExtension(m_extension))
        changed.m_extension = base->m_extension;
    changed.useBase(std::move(base));
    if (!isDamaged())
        WW_CHECK(checkIntact(changed.set()));
    WW_CHECK(changed.refreshDefinitions());
    *this = std::move(changed);
    return {};
}

bool Project::namesSameBase(const Project& other) const {
    return isSamePath(m_content, settings().base, other.m_content, other.settings().base);
}

std::vector<const ModContent*> Project::layers() const {
    std::vector<const ModContent*> all;
    for (const Project* layer = this; layer != nullptr; layer = layer->m_base.get()) {
        // Sets in one folder share their files.
        const ModContent& content = layer->m_content;
        const bool isShared = !all.empty() && layer->m_stored && !layer->location()->isArchive &&
                              content.folder == all.front()->folder && content.wmc == all.front()->wmc &&
                              content.paletteFile == all.front()->paletteFile;
        if (!isShared)
            all.insert(all.begin(), &content);
    }
    return all;
}

bool Project::hasOwnProgram() const {
    return !m_ecWolf && showsOwnProgram(set(), m_extension);
}

Result<> Project::refreshDefinitions() {
    if (m_ecWolf) {
        Definitions definitions = m_ecWolf->definitionsFor(*m_content.ecWolf);
        WW_CHECK(applyDefinitionsOf(m_content, definitions));
        set().release = m_identified;
        if (!m_definitions || *m_definitions != definitions)
            m_definitions = std::make_shared<Definitions>(std::move(definitions));
        return {};
    }
    std::optional<Edition> edition;
    NamedBlob wmc;
    for (const ModContent* layer : layers()) {
        edition = layer->settings.edition ? layer->settings.edition : edition;
        wmc = layer->wmc.name.empty() ? wmc : layer->wmc;
    }
    // Unsaved edits show nothing about the mod's program.
    const GameSet& evidence = m_stored ? m_stored->layered : set();
    const bool isOwnProgram = showsOwnProgram(evidence, m_extension) && !m_identified.isOtherGame;
    Inferences inferences;
    if (isOwnProgram && targetId().empty())
        inferences.emplace_back("It has a program of its own, since the original could not load its files.");
    Release release = m_identified;
    // As it will be when the set is next opened, since sprites may have been added or removed.
    if (set().swap)
        release.sprites = spriteNumberingOf(*set().swap, release.game);
    const bool showsItsGame = isStockExtension(m_extension) || (evidence.swap && hasStockSpriteCount(*evidence.swap));
    if (!edition && !showsItsGame && !release.isOtherGame && release.game != Game::Spear)
        edition = inferEdition(evidence, wmc, inferences);
    if (edition && (*edition != editionOf(release) || release.isOtherGame)) {
        release.game = *edition == Edition::Spear ? Game::Spear : Game::Wolfenstein;
        release.shareware = *edition == Edition::Shareware;
        release.isOtherGame = false;
        release.name = modName(release);
    }
    auto definitions = std::make_shared<Definitions>(Definitions::builtIn(editionOf(release)));
    if (!release.isOtherGame)
        inferSprites(evidence, isOwnProgram, !wmc.name.empty(), *definitions, inferences);
    for (const ModContent* layer : layers())
        WW_CHECK(applyDefinitionsOf(*layer, *definitions));
    WW_CHECK(followModelsAcross(layers(), *definitions));
    if (isOwnProgram && !definitions->hasStatedLimits)
        inferLimits(evidence, *definitions, inferences);
    m_inferences = std::move(inferences);
    set().release = std::move(release);
    if (!m_definitions || *m_definitions != *definitions)
        m_definitions = std::move(definitions);
    return {};
}

Result<ModContent> Project::selfContained() const {
    if (m_ecWolf)
        return m_content;
    ModContent whole{.set = set(), .settings = settings(), .folder = m_content.folder};
    whole.settings.base.clear();
    whole.settings.target = targetId();
    Definitions soFar = Definitions::builtIn(definitions().edition());
    for (const ModContent* layer : layers()) {
        whole.settings.edition = layer->settings.edition ? layer->settings.edition : whole.settings.edition;
        // A .wmc lies beneath all else, so only the deepest can stay one.
        if (whole.wmc.name.empty() && whole.definitionsJson.empty()) {
            whole.wmc = layer->wmc;
        } else if (!layer->wmc.name.empty()) {
            WW_TRY(const CodeLists lists, parseWmc(layer->wmc));
            WW_TRY(whole.definitionsJson, withListedCodes(whole.definitionsJson, soFar, lists));
        }
        // So does a palette file, which a palette in the definitions of a deeper layer would then override.
        if (const auto colours = coloursOfPaletteFile(*layer)) {
            whole.paletteFile = layer->paletteFile;
            if (!whole.definitionsJson.empty()) {
                WW_TRY(whole.definitionsJson, withPalette(whole.definitionsJson, *colours));
            }
        }
        if (layer->definitionsJson != whole.definitionsJson) {
            WW_TRY(whole.definitionsJson, joinedDefinitions(whole.definitionsJson, layer->definitionsJson));
        }
        WW_CHECK(applyDefinitionsOf(*layer, soFar));
    }
    return whole;
}

Result<> Project::setDefinitionsJson(std::string json) {
    std::swap(m_content.definitionsJson, json);
    auto applied = refreshDefinitions();
    if (!applied)
        m_content.definitionsJson = std::move(json);
    return applied;
}

Result<> Project::setEdition(std::optional<Edition> edition) {
    std::swap(settings().edition, edition);
    auto applied = refreshDefinitions();
    if (!applied)
        settings().edition = edition;
    return applied;
}

const std::string& Project::targetId() const {
    return settings().target.empty() && m_base ? m_base->targetId() : settings().target;
}

Result<> Project::moveMaps(const SlotMoves& moves) {
    WW_CHECK(moveSlotData(m_content, moves));
    if (!set().maps)
        return refreshDefinitions();
    MapSet& maps = *set().maps;
    std::map<int, Map> arriving;
    for (const auto& [from, to] : moves) {
        if (to)
            arriving[*to] = std::move(*maps.find(from));
        maps.set(from, std::nullopt);
    }
    for (auto& [slot, map] : arriving)
        maps.set(slot, std::move(map));
    return refreshDefinitions();
}

Result<MergeReport> Project::merge(Project ancestor, Project theirs, MergeRules rules) {
    // Another person's path to the base game may be of another computer, and is no matter for a conflict.
    const std::string theirBase = movedPath(theirs.settings().base, theirs.m_content.folder, m_content.folder);
    const bool mayTake = rules.isOneMod || (!theirBase.empty() && findSets(m_content.folder / pathFromUtf8(theirBase)));
    const bool takesBase = mayTake && !theirs.namesSameBase(ancestor) && !namesSameBase(theirs) &&
                           (namesSameBase(ancestor) || (rules.isOneMod && rules.winner == MergeSide::Theirs));
    Project merged = *this;
    if (takesBase) {
        merged.settings().base = theirBase;
        merged.useBase(theirs.m_base);
    }
    // What only comes with another base game is nobody's edit.
    ancestor.useBase(merged.m_base);
    theirs.useBase(merged.m_base);
    if (!m_ecWolf != !ancestor.m_ecWolf || !m_ecWolf != !theirs.m_ecWolf)
        return fail(name(), "cannot be merged, since only some of the three are ECWolf mods");
    const auto lumpsInConflict = m_ecWolf ? merged.mergeLumps(ancestor, theirs, rules) : std::vector<WholeConflict>();
    WW_TRY(MergeReport report,
           mergeContent(std::move(ancestor.m_content), merged.m_content, std::move(theirs.m_content), rules));
    std::ranges::copy(lumpsInConflict, std::back_inserter(report.wholes));
    WW_CHECK(merged.refreshDefinitions());
    merged.m_isDiskPrecious |= report.conflictCount() > 0;
    *this = std::move(merged);
    return report;
}

const SetLocation* Project::location() const {
    return m_stored ? &m_stored->location : nullptr;
}

std::string Project::name() const {
    return m_stored ? m_stored->location.name() : "Untitled";
}

bool Project::canSaveInPlace() const {
    return m_stored && (!location()->isArchive || m_ecWolf) && !isDamaged() &&
           !isInPrivateFolder(location()->container);
}

WriteGate Project::gate() const {
    WriteGate gate;
    const SetLocation own = m_stored ? *location() : SetLocation{.extension = m_extension};
    if (m_stored)
        gate.addOwnSet(own);
    for (const Project* base = m_base.get(); base != nullptr; base = base->m_base.get()) {
        if (!base->location()->isSameSet(own))
            gate.addBaseGame(*base->location());
    }
    guardNamedBases(gate, m_content, own);
    return gate;
}

}  // namespace ww
