#include "tools/launch/own_program.h"

#include "formats/base/byte_io.h"
#include "formats/base/disk.h"
#include "formats/storage/file_operations.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kMostCopiedFiles = 5'000;
constexpr std::uintmax_t kMostCopiedBytes = std::uintmax_t{1} << 30;

/// False once there are too many.
bool listBeside(const Path& root, const Path& within, std::vector<Path>& files, std::uintmax_t& bytes) {
    for (const Path& entry : entriesOf(root / within)) {
        const std::string name = toUtf8(entry.filename());
        if (name.starts_with('.') || isLink(entry) || (within.empty() && roleOfFile(name)))
            continue;
        const FileFacts facts = factsOf(entry);
        bytes += facts.size;
        if (facts.kind == FileKind::File)
            files.push_back(within / entry.filename());
        if (files.size() > kMostCopiedFiles || bytes > kMostCopiedBytes ||
            (facts.kind == FileKind::Folder && !listBeside(root, within / entry.filename(), files, bytes)))
            return false;
    }
    return true;
}

}  // namespace

bool isWindowsProgram(const Path& file) {
    constexpr std::size_t kHeaderPointerAt = 0x3C;
    const Bytes bytes = readFile(file).value_or(Bytes());
    if (!asText(bytes).starts_with("MZ") || !holdsRange(bytes, kHeaderPointerAt, 4))
        return false;
    const std::size_t header = numberAt(bytes, kHeaderPointerAt, 4);
    return holdsRange(bytes, header, 4) && asText(bytes).substr(header, 4) == std::string_view("PE\0\0", 4);
}

Result<> copyAllButData(const Project& project, const Path& folder) {
    const Path& root = project.location()->container;
    std::vector<Path> files;
    if (std::uintmax_t bytes = 0; !listBeside(root, {}, files, bytes))
        return fail(toUtf8(root), fmt::format("holds more than {} files or {} bytes, too much to copy for its program",
                                              kMostCopiedFiles, kMostCopiedBytes));
    const FileOperations disk;
    for (const Path& file : files) {
        if (isThere(folder / file))
            continue;
        WW_TRY(const Bytes bytes, readFile(root / file, kMostCopiedBytes));
        WW_CHECK(disk.makeFolder((folder / file).parent_path()));
        WW_CHECK(disk.write(folder / file, bytes));
    }
    return {};
}

}  // namespace ww
