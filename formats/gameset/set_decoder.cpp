#include "formats/gameset/set_decoder.h"

#include "formats/audio/audio_codec.h"
#include "formats/graphics/graphics_codec.h"
#include "formats/maps/map_codec.h"
#include "formats/swap/swap_codec.h"

#include <fmt/format.h>

namespace ww {
namespace {

class FamilyDecoder {
public:
    FamilyDecoder(const DataFiles& own, const DataFiles& base, ReadReport& report)
        : m_own(own), m_files(layeredFiles(own, base)), m_report(report) {}

    [[nodiscard]] const NamedBlob& file(FileRole role) const { return m_files.at(role); }
    [[nodiscard]] bool has(FileRole role) const { return m_files.contains(role); }
    [[nodiscard]] const std::vector<Error>& incomplete() const { return m_incomplete; }

    /// Calls `read` if the set has one of `roles` and all can be had.
    template <typename Family, typename Read>
    void decode(std::optional<Family>& family, std::initializer_list<FileRole> roles, Read read) {
        const auto present = std::ranges::find_if(roles, [&](FileRole role) { return m_own.contains(role); });
        if (present == roles.end())
            return;
        const std::string& name = m_own.at(*present).name;
        for (const FileRole role : roles) {
            if (!has(role)) {
                m_incomplete.push_back(
                    {name, fmt::format("cannot be read without {}.{}, from its folder or a base game", fileStem(role),
                                       extensionOfFile(name))});
                return;
            }
            if (!m_own.contains(role))
                m_report.notes.push_back(fmt::format("{} is read with the base game's {}.", name, file(role).name));
        }
        auto result = read();
        if (result)
            family = std::move(*result);
        else
            m_report.damage.push_back(result.error());
    }

private:
    const DataFiles& m_own;
    DataFiles m_files;
    ReadReport& m_report;
    std::vector<Error> m_incomplete;
};

/// TED5 leaves its working file, MAPTEMP, beside GAMEMAPS. MAPHEAD can only be for one of them.
FileRole chooseMapFile(const FamilyDecoder& files, ReadReport& report) {
    if (!files.has(FileRole::MapTemp))
        return FileRole::GameMaps;
    if (!files.has(FileRole::GameMaps))
        return FileRole::MapTemp;
    const auto loads = [&](FileRole role) {
        ReadReport trial;
        return files.has(FileRole::MapHead) &&
               readMapSet(files.file(FileRole::MapHead), files.file(role), role == FileRole::GameMaps, trial) &&
               trial.damage.empty();
    };
    const bool useTemp = !loads(FileRole::GameMaps) && loads(FileRole::MapTemp);
    report.notes.push_back(fmt::format("{} is not used, and is left as it is.",
                                       files.file(useTemp ? FileRole::GameMaps : FileRole::MapTemp).name));
    return useTemp ? FileRole::MapTemp : FileRole::GameMaps;
}

}  // namespace

DataFiles layeredFiles(const DataFiles& own, const DataFiles& base) {
    const bool hasMaps = own.contains(FileRole::GameMaps) || own.contains(FileRole::MapTemp);
    DataFiles files = own;
    for (const auto& [role, file] : base) {
        if (!hasMaps || (role != FileRole::GameMaps && role != FileRole::MapTemp))
            files.try_emplace(role, file);
    }
    return files;
}

GameSet decodeDataFiles(const DataFiles& own, const DataFiles& base) {
    using enum FileRole;
    GameSet set;
    ReadReport& report = set.report;
    FamilyDecoder files(own, base, report);
    const FileRole maps = chooseMapFile(files, report);
    files.decode(set.maps, {maps, MapHead},
                 [&] { return readMapSet(files.file(MapHead), files.file(maps), maps == GameMaps, report); });
    files.decode(set.swap, {Swap}, [&] { return readSwap(files.file(Swap), report); });
    files.decode(set.graphics, {VgaGraph, VgaHead, VgaDict},
                 [&] { return readGraphics(files.file(VgaDict), files.file(VgaHead), files.file(VgaGraph), report); });
    files.decode(set.audio, {AudioData, AudioHead},
                 [&] { return readAudio(files.file(AudioHead), files.file(AudioData), report); });

    // Part of a family is ordinary in a mod that is meant to be copied over its game, as long as something else opens.
    const bool opens = set.maps || set.swap || set.graphics || set.audio;
    for (const Error& error : files.incomplete()) {
        if (opens)
            report.notes.push_back(error.describe() + ".");
        else
            report.damage.push_back(error);
    }
    return set;
}

Result<> checkIntact(const GameSet& set) {
    const auto& damage = set.report.damage;
    if (damage.empty())
        return {};
    Error first = damage.front();
    if (damage.size() > 1)
        first.cause += fmt::format(" (and {} more)", damage.size() - 1);
    return Failure(std::move(first));
}

}  // namespace ww
