#include "tools/launch/launch.h"

#include "formats/base/text.h"

#include <fmt/format.h>

namespace ww {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, kHardestSkill + 1> kSkillWords{"baby", "easy", "normal", "hard"};
/// DOSBox reads its -c arguments as command lines, so no name from the user's disk may appear in them.
constexpr std::string_view kDosProgram = "game.exe";

/// Saves a copy of the project, and moves its files to `folder` under the lower-case names that ports look for.
/// Returns their extension, which is `extension` unless that is empty.
Result<std::string> writeLayer(Project project, const Path& folder, std::string extension) {
    const Path staging = folder / "staging";
    WW_CHECK(project.saveAs(staging));
    const SetLocation& saved = *project.location();
    if (extension.empty())
        extension = lowerCased(saved.extension);
    std::error_code error;
    for (const std::string& name : saved.fileNames) {
        const Path target = folder / pathFromUtf8(lowerCased(name)).replace_extension(extension);
        if (fs::rename(staging / pathFromUtf8(name), target, error); error)
            return fail(toUtf8(target), error.message());
    }
    fs::remove_all(staging, error);
    return extension;
}

/// The program with one of the game's own names or else, as mods rename it, the largest.
std::optional<Path> findDosProgram(const SetLocation* location) {
    if (!location || location->isArchive)
        return std::nullopt;
    std::optional<Path> largest;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(location->container, error)) {
        const std::string name = lowerCased(toUtf8(entry.path().filename()));
        if (!name.ends_with(".exe") || !entry.is_regular_file(error))
            continue;
        if (name == "wolf3d.exe" || name == "spear.exe" || name == "sod.exe")
            return entry.path();
        if (!largest || entry.file_size(error) > fs::file_size(*largest, error))
            largest = entry.path();
    }
    return largest;
}

Result<> copyDosProgram(const Project& project, const Path& folder) {
    auto program = findDosProgram(project.location());
    if (!program)
        program = findDosProgram(project.baseLocation());
    if (!program)
        return fail(project.name(),
                    "DOSBox needs the game's program, such as WOLF3D.EXE, in this folder or the base's");
    WW_TRY(const Bytes bytes, readFile(*program));
    return writeFile(folder / kDosProgram, bytes);
}

Result<> checkComplete(const Project& project) {
    const GameSet& set = project.set();
    if (set.graphics && set.swap && set.audio)
        return {};
    return fail(project.name(), "another engine needs VSWAP, VGAGRAPH and AUDIOT too, so choose a base game");
}

}  // namespace

Result<std::vector<std::string>> prepareLaunch(OtherEngine engine, const Project& project, int slot, int skill,
                                               const Path& folder) {
    WW_CHECK(checkComplete(project));
    std::string extension;
    if (const SetLocation* location = project.baseLocation()) {
        WW_TRY(Project base, Project::open(location->path()));
        WW_TRY(extension, writeLayer(std::move(base), folder,
                                     project.location() ? lowerCased(project.location()->extension) : ""));
    }
    WW_TRY(extension, writeLayer(project, folder, extension));

    const std::string_view skillWord = kSkillWords[skill];
    const std::string skillFlag = fmt::format("--{}", skillWord);
    if (engine == OtherEngine::EcWolf)
        return {{"--data", extension, "--tedlevel", fmt::format("MAP{:02}", slot + 1), skillFlag}};
    if (engine == OtherEngine::Wolf4Sdl) {
        std::vector<std::string> arguments{"--tedlevel", std::to_string(slot), skillFlag};
        if (extension == "sd1" || extension == "sd2" || extension == "sd3")
            arguments.insert(arguments.end(), {"--mission", extension.substr(2)});
        return arguments;
    }
    WW_CHECK(copyDosProgram(project, folder));
    const std::string command = fmt::format("{} tedlevel {} {}", kDosProgram, slot, skillWord);
    return {{"-c", "mount c .", "-c", "c:", "-c", command, "-c", "exit"}};
}

}  // namespace ww
