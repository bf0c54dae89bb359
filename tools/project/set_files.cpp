#include "tools/project/set_files.h"

#include "formats/base/text.h"
#include "formats/gameset/identify.h"
#include "tools/project/store.h"

#include <fmt/format.h>

namespace ww {
Result<SetLocation> chooseBaseSet(const Path& path, const std::string& extension) {
    WW_TRY(const auto sets, findSets(path));
    const std::string usual = usualExtension(identifyRelease({}, extension));
    for (const std::string& wanted : {extension, usual}) {
        if (const auto found = std::ranges::find(sets, wanted, &SetLocation::extension); found != sets.end())
            return *found;
    }
    return findOneSet(path);
}

void guardNamedBases(WriteGate& gate, const ModContent& content, const SetLocation& own) {
    std::string named = content.settings.base;
    Path folder = content.folder;
    for (int depth = 0; depth < kDeepestBase && !named.empty(); ++depth) {
        const auto base = chooseBaseSet(folder / pathFromUtf8(named), own.extension);
        if (!base || base->isSameSet(own))
            return;
        const FileContents contents = storeOf(*base).read(*base).value_or(FileContents());
        gate.addBaseGame(withNamesOf(*base, contents));
        named = parseSettings(companionText(contents, kSettingsFileName), "").value_or(ProjectSettings()).base;
        folder = base->folder();
    }
}

FileContents laidOverAnother(const FileContents& found, FileContents files, const std::string& extension) {
    // Among several, only a .wmc that is named after the extension is used.
    const auto ours = wmcNamesIn(files);
    if (const auto there = wmcNamesIn(found); ours.size() == 1 && !there.empty() && there != ours) {
        const auto used = std::ranges::find(there, extension + ".WMC", upperCased);
        auto file = files.extract(ours.front());
        file.key() = used != there.end() ? *used : extension + ".wmc";
        files.insert(std::move(file));
    }
    FileContents all = laidOver(found, files);
    // The other set's GAMEMAPS would be read in place of our MAPTEMP.
    if (const DataFiles roles = dataFilesOf(files);
        roles.contains(FileRole::MapTemp) && !roles.contains(FileRole::GameMaps))
        std::erase_if(all, [](const auto& file) { return roleOfFile(file.first) == FileRole::GameMaps; });
    return all;
}

FileContents laidOver(const FileContents& found, const FileContents& files) {
    const DataFiles spellings = dataFilesOf(found);
    FileContents all = found;
    for (const auto& [name, bytes] : files) {
        // Where letter case means nothing, two spellings are one file.
        const auto role = roleOfFile(name);
        const auto isSamePalette = [&, &ours = name](const auto& file) {
            return extensionOfFile(ours) == "PAL" && upperCased(file.first) == upperCased(ours);
        };
        if (const auto palette = std::ranges::find_if(found, isSamePalette); palette != found.end())
            all[palette->first] = bytes;
        else
            all[role && spellings.contains(*role) ? spellings.at(*role).name : name] = bytes;
    }
    return all;
}

}  // namespace ww
