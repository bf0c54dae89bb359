#include "tools/edit/stamp_folder.h"

#include "formats/base/disk.h"
#include "formats/base/safe_name.h"
#include "formats/gameset/write_gate.h"
#include "formats/storage/system.h"
#include "tools/edit/stamp_text.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr const char* kStampExtension = ".wwstamp";

Result<> outcomeFor(const Path& file, const std::error_code& error) {
    if (error)
        return fail(toUtf8(file), error.message());
    return {};
}

}  // namespace

std::vector<std::string> StampFolder::names() const {
    std::vector<std::string> names;
    for (const Path& entry : entriesOf(m_folder)) {
        if (entry.extension() == kStampExtension)
            names.push_back(toUtf8(entry.stem()));
    }
    std::ranges::sort(names);
    return names;
}

Result<Stamp> StampFolder::load(const std::string& name) const {
    WW_TRY(const Bytes bytes, readFile(fileOf(name)));
    return readStamp(asText(bytes), toUtf8(fileOf(name)));
}

Result<std::string> StampFolder::add(const Stamp& stamp) const {
    WW_CHECK(outcomeFor(m_folder, makeFolders(m_folder)));
    std::string name;
    for (int number = 1; name.empty() || isThere(fileOf(name)); ++number)
        name = fmt::format("Stamp {}", number);
    WW_CHECK(WriteGate().write(fileOf(name), asBytes(writeStamp(stamp))));
    return name;
}

Result<> StampFolder::rename(const std::string& name, const std::string& newName) const {
    constexpr std::string_view kForbidden = R"(\/:*?"<>|)";
    if (!isSafeFileName(newName) || newName.find_first_of(kForbidden) != std::string::npos)
        return fail(fmt::format("A stamp's name must do for a file, and hold none of {}", kForbidden));
    if (isThere(fileOf(newName)) && !isSameFile(fileOf(name), fileOf(newName)))
        return fail(fmt::format("There is already a stamp called \"{}\".", newName));
    return outcomeFor(fileOf(name), moveFile(fileOf(name), fileOf(newName)));
}

Result<> StampFolder::remove(const std::string& name) const {
    return outcomeFor(fileOf(name), removeAll(fileOf(name)));
}

Path StampFolder::fileOf(const std::string& name) const {
    return m_folder / pathFromUtf8(name + kStampExtension);
}

}  // namespace ww
