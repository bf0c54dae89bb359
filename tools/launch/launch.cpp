#include "tools/launch/launch.h"

#include "engine/rules/own_behaviour.h"
#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/ecwolf/package.h"
#include "formats/gameset/identify.h"
#include "formats/storage/file_operations.h"
#include "tools/launch/own_program.h"
#include "tools/project/for_ecwolf.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::array<std::string_view, kHardestSkill + 1> kSkillWords{"baby", "easy", "normal", "hard"};
/// DOSBox reads its -c arguments as command lines, so no name from the user's disk may appear in them.
constexpr std::string_view kDosProgram = "game.exe";
constexpr std::string_view kDosLog = "game.log";

/// Writes a game as it is now, under the lower-case names that ports look for.
Result<> writeGame(const Project& game, const std::string& extension, const Path& folder) {
    WW_TRY(const DataFiles files, game.gameFiles());
    FolderWrite write{.folder = folder, .extension = extension};
    for (const auto& [role, file] : files)
        write.wanted[lowerCased(fmt::format("{}.{}", fileStem(role), extension))] = file.bytes;
    WW_CHECK(game.gate().write(write));
    return {};
}

/// The files beside a mod, and then those beside each of its base games.
std::vector<std::pair<const Project*, Path>> filesBeside(const Project& project) {
    std::vector<std::pair<const Project*, Path>> files;
    for (const Project* layer = &project; layer != nullptr; layer = layer->baseProject()) {
        for (const Path& entry :
             layer->location() != nullptr ? entriesOf(layer->location()->container) : std::vector<Path>())
            files.emplace_back(layer, entry);
    }
    return files;
}

/// Higher for a program that is likelier to be the one for this set, and 0 for any other file.
int fitnessOf(const Path& file, const Project& set) {
    const std::string name = lowerCased(toUtf8(file.filename()));
    const auto isOneOf = [&](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(stems, [&](std::string_view stem) { return name.starts_with(stem); });
    };
    if (!name.ends_with(".exe") ||
        isOneOf({"setup", "install", "unins", "catalog", "dosbox", "ecwolf", "mapedit", "wdc"}))
        return 0;
    const bool isSpears = isOneOf({"spear.", "sod."});
    if (!isSpears && !isOneOf({"wolf3d."}))
        return isStockExtension(set.extension()) ? 2 : 4;
    return isSpears == (set.definitions().edition() == Edition::Spear) ? 3 : 0;
}

/// The likeliest program in the nearest folder that has any, and the set there. That is null if there is none.
std::pair<const Project*, Path> nearestProgram(const Project& project, bool forWindows) {
    const Project* owner = nullptr;
    std::tuple<int, std::uintmax_t, Path> best;
    for (const auto& [layer, file] : filesBeside(project)) {
        if (const int fitness = fitnessOf(file, *layer);
            fitness > 0 && (owner == nullptr || owner == layer) && isWindowsProgram(file) == forWindows) {
            owner = layer;
            best = std::max(best, {fitness, factsOf(file).size, file});
        }
    }
    return {owner, std::get<Path>(best)};
}

/// Copies the nearest program, and gives the extension that it looks for.
Result<std::string> copyDosProgram(const Project& project, const Path& folder) {
    const auto [owner, program] = nearestProgram(project, false);
    if (owner == nullptr)
        return fail(project.name(),
                    "DOSBox needs the game's program, such as WOLF3D.EXE, in this folder or the base's");
    WW_TRY(const Bytes bytes, readFile(program));
    WW_CHECK(project.gate().write(folder / kDosProgram, bytes));
    return isMissionExtension(owner->extension()) ? "SOD" : owner->extension();
}

/// The player's keys and view size.
Result<> copyDosSettings(const Project& project, const std::string& extension, const Path& folder) {
    const std::string name = lowerCased("config." + extension);
    for (const auto& [layer, file] : filesBeside(project)) {
        if (lowerCased(toUtf8(file.filename())) == name)
            return readFile(file).and_then(
                [&](const Bytes& bytes) { return project.gate().write(folder / pathFromUtf8(name), bytes); });
    }
    return {};
}

Result<std::vector<std::string>> prepareDosBox(const Project& project, int slot, std::string_view skill,
                                               const Path& folder) {
    WW_TRY(const std::string extension, copyDosProgram(project, folder));
    WW_CHECK(writeGame(project, extension, folder));
    WW_CHECK(copyDosSettings(project, extension, folder));
    // At its first speed of 3,000 cycles the game crawls.
    return {{"-c", "config -set cpu cycles 20000", "-c", "mount c .", "-c", "c:", "-c",
             fmt::format("{} tedlevel {} {} nowait > {}", kDosProgram, slot, skill, kDosLog), "-c", "exit"}};
}

/// Writes the game for a port, and gives the extension to start it by.
Result<std::string> writeForPort(const Project& project, bool keepsOwnExtension, const Path& folder) {
    const std::string& own = project.extension();
    const std::string stock = isStockExtension(own) ? own : usualExtension(project.set().release);
    WW_CHECK(writeGame(project, stock, folder));
    if (keepsOwnExtension && own != stock)
        WW_CHECK(writeGame(project, own, folder));
    // A mission is found only beside its game.
    if (isMissionExtension(own))
        WW_CHECK(writeGame(project, "SOD", folder));
    return lowerCased(stock);
}

/// As a PK3 over the game's own files.
Result<std::vector<std::string>> prepareEcWolfMod(const Project& project, int slot, std::string_view skill,
                                                  const Path& folder) {
    const Project* root = rootGameOf(project);
    if (root == nullptr && project.ecWolfMod())
        return fail(project.name(), "ECWolf needs a base game to load the mod over, so choose one");
    WW_TRY(const std::string extension, writeForPort(root != nullptr ? *root : project, false, folder));
    WW_TRY(const PublishedMod published, publishForEcWolf(project));
    if (!published.errors.empty())
        return fail(project.name(), published.errors.front());
    WW_TRY(const Bytes package, packageWith({"mod.pk3"}, published.lumps));
    WW_CHECK(project.gate().write(folder / "mod.pk3", package));
    return {{"--data", extension, "--file", "mod.pk3", "--tedlevel", published.homes.at(slot).lump,
             fmt::format("--{}", skill), "--nowait"}};
}

/// The program runs from the copy too, since some read their data from beside themselves.
Result<std::vector<std::string>> prepareOwnProgram(const Project& project, int slot, int skill, const Path& folder) {
    const auto [owner, program] = nearestProgram(project, true);
    if (owner == nullptr)
        return fail(project.name(), "there is no Windows program in this folder or the base's; a DOS one needs DOSBox");
    WW_TRY(std::vector<std::string> arguments, prepareLaunch(OtherEngine::Wolf4Sdl, project, slot, skill, folder));
    WW_CHECK(copyAllButData(*owner, folder));
    arguments.insert(arguments.begin(), toUtf8(folder / program.filename()));
    return arguments;
}

}  // namespace

Result<std::vector<std::string>> prepareLaunch(OtherEngine engine, const Project& project, int slot, int skill,
                                               const Path& folder) {
    if (engine == OtherEngine::Own)
        return prepareOwnProgram(project, slot, skill, folder);
    if (engine == OtherEngine::EcWolf && project.ecWolfMod())
        return prepareEcWolfMod(project, slot, kSkillWords[skill], folder);
    if (const GameSet& set = project.set(); !set.graphics || !set.swap || !set.audio)
        return fail(project.name(), "another engine needs VSWAP, VGAGRAPH and AUDIOT too, so choose a base game");
    if (engine == OtherEngine::DosBox)
        return prepareDosBox(project, slot, kSkillWords[skill], folder);

    if (engine == OtherEngine::EcWolf && hasOwnBehaviour(project.definitions()))
        return prepareEcWolfMod(project, slot, kSkillWords[skill], folder);

    // Given an extension that it does not know, ECWolf starts some other game. A mod's own Wolf4SDL may need it.
    WW_TRY(const std::string extension, writeForPort(project, engine == OtherEngine::Wolf4Sdl, folder));
    const std::string skillFlag = fmt::format("--{}", kSkillWords[skill]);
    if (engine == OtherEngine::EcWolf) {
        for (int earlier = 0; earlier < slot; ++earlier) {
            if (project.set().findMap(earlier) == nullptr)
                return fail(project.name(), fmt::format("slot {} is empty, and ECWolf reads no map after it", earlier));
        }
        return {{"--data", extension, "--tedlevel", fmt::format("MAP{:02}", slot + 1), skillFlag, "--nowait"}};
    }
    std::vector<std::string> arguments{"--tedlevel", std::to_string(slot), skillFlag, "--nowait"};
    if (isMissionExtension(project.extension()))
        arguments.insert(arguments.end(), {"--mission", extension.substr(2)});
    return arguments;
}

std::string failureLeftIn(const Path& folder) {
    constexpr std::size_t kLongestLog = 1 << 16;
    for (const Path& entry : entriesOf(folder)) {
        if (lowerCased(toUtf8(entry.filename())) == kDosLog)
            return std::string(withoutBlanks(withoutControls(
                decoded(asText(readFile(entry, kLongestLog).value_or(Bytes())), kDosText).value_or(""))));
    }
    return {};
}

void removeLaunchFolder(const Path& folder) {
    std::ignore = FileOperations().remove(folder);
}

}  // namespace ww
