#include "tools/project/wmc_beside.h"

#include "formats/base/safe_name.h"
#include "formats/base/text.h"
#include "formats/exchange/code_lists.h"
#include "formats/gameset/data_files.h"
#include "formats/storage/zip.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::vector<std::string> wmcNamesBeside(const SetLocation& location) {
    std::vector<std::string> names;
    if (!location.isArchive) {
        for (const Path& entry : entriesOf(location.container))
            names.push_back(toUtf8(entry.filename()));
    } else if (const auto archive = ZipArchive::open(location.container)) {
        for (const auto& [entry, size] : archive->sizes()) {
            if (entry.starts_with(location.subfolder))
                names.push_back(entry.substr(location.subfolder.size()));
        }
    }
    std::erase_if(names, [](const std::string& name) {
        return extensionOfFile(name) != "WMC" || !isSafeFileName(name) || name.starts_with('.');
    });
    return names;
}

Result<NamedBlob> readWmcBeside(const SetLocation& location, const std::string& name) {
    const auto fromArchive = [&](const ZipArchive& zip) {
        return zip.read(location.subfolder + name, kMaxCodeListBytes);
    };
    WW_TRY(Bytes bytes, location.isArchive ? ZipArchive::open(location.container).and_then(fromArchive)
                                           : readFile(location.container / pathFromUtf8(name), kMaxCodeListBytes));
    NamedBlob file{name, Blob(std::move(bytes))};
    WW_CHECK(parseWmc(file));
    return file;
}

}  // namespace

NamedBlob findWmcBeside(const SetLocation& location, std::vector<std::string>& notes) {
    const auto names = wmcNamesBeside(location);
    if (names.empty())
        return {};
    const auto chosen =
        names.size() == 1 ? names.begin() : std::ranges::find(names, location.extension + ".WMC", upperCased);
    if (chosen == names.end()) {
        notes.push_back(
            fmt::format("None of the {} .wmc files is used, since none is named {}.wmc. Import the right one.",
                        names.size(), location.extension));
        return {};
    }
    const auto file = readWmcBeside(location, *chosen);
    notes.push_back(file ? fmt::format("Its codes are defined by {}.", *chosen)
                         : fmt::format("The WDC definitions are not used: {}.", file.error().describe()));
    return file.value_or(NamedBlob());
}

}  // namespace ww
