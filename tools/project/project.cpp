#include "tools/project/project.h"

#include "formats/base/text_file.h"
#include "formats/gameset/identify.h"
#include "formats/gameset/set_decoder.h"
#include "formats/gameset/stored_set.h"
#include "tools/definitions/listed_codes.h"
#include "tools/project/companions.h"
#include "tools/project/wmc_beside.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// A base game may be a mod with a base of its own. This also ends a chain that goes round in a circle.
constexpr int kDeepestBase = 4;

/// Of several sets, the one with the mod's extension, or else the game that such a mod would be for.
Result<SetLocation> chooseBaseSet(const Path& path, const std::string& extension) {
    WW_TRY(const auto sets, findSets(path));
    const std::string usual = usualExtension(identifyRelease({}, extension));
    for (const std::string& wanted : {extension, usual}) {
        if (const auto found = std::ranges::find(sets, wanted, &SetLocation::extension); found != sets.end())
            return *found;
    }
    return findOneSet(path);
}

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

}  // namespace

Edition editionOf(const Release& release) {
    if (release.game == Game::Spear)
        return Edition::Spear;
    return release.shareware ? Edition::Shareware : Edition::Registered;
}

Result<Project> Project::open(const Path& path, const OpenOptions& options) {
    WW_TRY(const SetLocation location, findOneSet(path));
    return openAt(location, options, 0);
}

Result<Project> Project::openAt(const SetLocation& location, const OpenOptions& options, int depth) {
    WW_TRY(const FileContents contents, readSetContents(location, companionNames()));
    for (const std::string& name : companionNames()) {
        if (contents.contains(name))
            WW_CHECK(checkLength({name, contents.at(name)}, kMaxTextFileBytes));
    }
    Project project;
    if (const auto text = companionText(contents, kSettingsFileName); !text.empty()) {
        WW_TRY(project.m_settings, parseSettings(text, std::string(kSettingsFileName)));
    }
    project.m_definitionsJson = companionText(contents, kDefinitionsFileName);

    // A mod that came from another computer names a base game that is not here, and must still open.
    Result<> usualBase;
    if (options.base)
        WW_CHECK(project.openBase(*options.base, location, depth));
    else if (const std::string& named = project.m_settings.base; !named.empty())
        usualBase = project.openBase(location.folder() / pathFromUtf8(named), location, depth);
    else if (const auto beside = missionBase(location))
        usualBase = project.openBase(*beside, location, depth);

    project.m_stored =
        std::make_shared<StoredSet>(layerSet(location, contents, dataFilesOf(contents), project.m_base.get()));
    const GameSet& own = project.m_stored->own;
    if (!options.salvage || !(own.maps || own.swap || own.graphics || own.audio))
        WW_CHECK(checkIntact(own));
    project.m_set = project.m_stored->layered;
    project.m_identified = own.release;
    if (!usualBase)
        project.m_set.report.notes.push_back(
            fmt::format("The base game is not used: {}.", usualBase.error().describe()));
    if (!own.release.unmodified)
        project.m_wmcFile = findWmcBeside(location, project.m_set.report.notes);
    WW_CHECK(project.refreshDefinitions());
    return project;
}

Result<> Project::openBase(const Path& path, const SetLocation& own, int depth) {
    if (depth >= kDeepestBase)
        return fail(toUtf8(path), "is at the end of too long a chain of base games");
    WW_TRY(const SetLocation location, chooseBaseSet(path, own.extension));
    // A mod in its game's folder shares its settings with that game.
    if (location == own)
        return {};
    WW_TRY(const Project base, openAt(location, {}, depth + 1));
    m_base = base.m_stored;
    return {};
}

Project Project::untitled(GameSet set) {
    Project project;
    project.m_set = std::move(set);
    project.m_identified = project.m_set.release;
    project.m_definitions = std::make_shared<Definitions>(Definitions::builtIn(editionOf(project.m_identified)));
    return project;
}

GameSet Project::ownSet() const {
    GameSet own = m_set;
    forEachFamily([&](auto family) {
        if (m_base && !(m_stored && m_stored->own.*family) && own.*family == m_base->layered.*family)
            (own.*family).reset();
    });
    return own;
}

const GameSet* Project::base() const {
    return m_base ? &m_base->layered : nullptr;
}

const SetLocation* Project::baseLocation() const {
    return m_base ? &m_base->location : nullptr;
}

Result<> Project::setBase(const std::optional<Path>& path) {
    Project changed = *this;
    changed.m_base = nullptr;
    if (path)
        WW_CHECK(changed.openBase(*path, m_stored ? m_stored->location : SetLocation{.extension = extension()}, 0));
    if (path && !changed.m_base)
        return fail(toUtf8(*path), "is this set itself, which cannot be its own base game");
    changed.m_settings.base = path ? toUtf8(changed.m_base->location.path()) : std::string();

    const GameSet nothing;
    const GameSet* before = m_stored ? &m_stored->layered : base() ? base() : &nothing;
    const GameSet* after = changed.base() ? changed.base() : &nothing;
    if (m_stored) {
        changed.m_stored = std::make_shared<StoredSet>(
            layerSet(m_stored->location, m_stored->contents, m_stored->files, changed.m_base.get()));
        after = &changed.m_stored->layered;
        if (!isDamaged())
            WW_CHECK(checkIntact(*after));
        changed.m_set.report = after->report;
        changed.m_identified = after->release;
    } else if (changed.m_base) {
        changed.m_identified = identifyRelease(ownSet(), "", &after->release);
    }
    forEachFamily([&](auto family) {
        if (m_set.*family == before->*family)
            changed.m_set.*family = after->*family;
    });
    WW_CHECK(changed.refreshDefinitions());
    *this = std::move(changed);
    return {};
}

Result<> Project::refreshDefinitions() {
    Release release = m_identified;
    if (m_settings.edition && *m_settings.edition != editionOf(release)) {
        release.game = *m_settings.edition == Edition::Spear ? Game::Spear : Game::Wolfenstein;
        release.shareware = *m_settings.edition == Edition::Shareware;
        release.name = modName(release);
    }
    auto definitions = std::make_shared<Definitions>(Definitions::builtIn(editionOf(release)));
    if (const auto lists = parseWmc(m_wmcFile))
        applyCodeLists(*definitions, *lists);
    if (!m_definitionsJson.empty())
        WW_CHECK(definitions->applyJson(m_definitionsJson, std::string(kDefinitionsFileName)));
    m_set.release = std::move(release);
    if (!m_definitions || *m_definitions != *definitions)
        m_definitions = std::move(definitions);
    return {};
}

Result<> Project::setDefinitionsJson(std::string json) {
    std::swap(m_definitionsJson, json);
    auto applied = refreshDefinitions();
    if (!applied)
        m_definitionsJson = std::move(json);
    return applied;
}

Result<> Project::setEdition(std::optional<Edition> edition) {
    std::swap(m_settings.edition, edition);
    auto applied = refreshDefinitions();
    if (!applied)
        m_settings.edition = edition;
    return applied;
}

const SetLocation* Project::location() const {
    return m_stored ? &m_stored->location : nullptr;
}

std::string Project::name() const {
    return m_stored ? m_stored->location.name() : "Untitled";
}

std::string Project::extension() const {
    if (m_stored || m_base)
        return (m_stored ? m_stored : m_base)->location.extension;
    return usualExtension(m_set.release);
}

bool Project::canSaveInPlace() const {
    return m_stored && !m_stored->location.isArchive && !isDamaged();
}

}  // namespace ww
