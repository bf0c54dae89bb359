#include "tools/content/companions.h"

#include "formats/base/text.h"
#include "formats/exchange/code_lists.h"
#include "formats/exchange/palette_file.h"

#include <fmt/format.h>

namespace ww {

std::vector<std::string> wmcNamesIn(const FileContents& contents) {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : contents) {
        if (extensionOfFile(name) == "WMC")
            names.push_back(name);
    }
    return names;
}

std::string_view companionText(const FileContents& contents, std::string_view name) {
    const auto found = contents.find(std::string(name));
    return found == contents.end() ? std::string_view() : asText(found->second.view());
}

NamedBlob chooseWmc(const FileContents& contents, const std::string& extension, std::vector<std::string>& notes) {
    const auto names = wmcNamesIn(contents);
    if (names.empty())
        return {};
    const auto chosen = names.size() == 1 ? names.begin() : std::ranges::find(names, extension + ".WMC", upperCased);
    if (chosen == names.end()) {
        notes.push_back(
            fmt::format("None of the {} .wmc files is used, since none is named {}.wmc. Import the right one.",
                        names.size(), extension));
        return {};
    }
    const NamedBlob file{*chosen, contents.at(*chosen)};
    const auto lists = parseWmc(file);
    notes.push_back(lists ? fmt::format("Its codes are defined by {}.", *chosen)
                          : fmt::format("The WDC definitions are not used: {}.", lists.error().describe()));
    return lists ? file : NamedBlob();
}

NamedBlob choosePaletteFile(const FileContents& contents, const std::string& extension,
                            std::vector<std::string>& notes) {
    const auto chosen =
        std::ranges::find_if(contents, [&](const auto& file) { return isPaletteNameFor(file.first, extension); });
    if (chosen == contents.end())
        return {};
    const NamedBlob file{chosen->first, chosen->second};
    const auto palette = decodePaletteFile(file);
    if (!palette)
        notes.push_back(fmt::format("The palette is not used: {}.", palette.error().describe()));
    return palette ? file : NamedBlob();
}

FileContents companionFiles(const ModContent& content, const Path& folder, const std::string& extension,
                            std::string_view oldSettings) {
    FileContents files;
    const std::string settings = settingsText(movedSettings(content.settings, content.folder, folder), oldSettings);
    if (!settings.empty())
        files[std::string(kSettingsFileName)] = Blob(asBytes(settings));
    if (!content.definitionsJson.empty())
        files[std::string(kDefinitionsFileName)] = Blob(asBytes(content.definitionsJson));
    if (!content.wmc.name.empty())
        files[content.wmc.name] = content.wmc.bytes;
    if (const auto& [name, bytes] = content.paletteFile; !name.empty())
        files[isPaletteNameFor(name, extension) ? name : extension + ".pal"] = bytes;
    return files;
}

}  // namespace ww
