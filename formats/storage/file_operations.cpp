#include "formats/storage/file_operations.h"

#include "formats/base/disk.h"
#include "formats/storage/system.h"

#include <fmt/format.h>

#include <random>
#include <tuple>

namespace ww {
namespace {

Result<> outcomeOf(const std::error_code& error, const Path& path, std::string_view verb) {
    if (error)
        return fail(toUtf8(path), fmt::format("cannot be {}: {}", verb, error.message()));
    return {};
}

}  // namespace

Result<> FileOperations::makeFolder(const Path& folder) const {
    return outcomeOf(makeFolders(folder), folder, "created");
}

Result<> FileOperations::write(const Path& file, ByteView bytes) const {
    return outcomeOf(writeAndSync(file, bytes), file, "written");
}

Result<> FileOperations::share(const Path& file, const Path& name) const {
    return outcomeOf(makeHardLink(file, name), name, "created");
}

Result<> FileOperations::move(const Path& from, const Path& to) const {
    return outcomeOf(moveFile(from, to), to, "replaced");
}

Result<> FileOperations::remove(const Path& path) const {
    return outcomeOf(removeAll(path), path, "removed");
}

Result<> FileOperations::sync(const Path& folder) const {
    return outcomeOf(syncFolder(folder), folder, "written");
}

Result<> FileOperations::checkWritable(const Path& path) const {
    if (isThere(path) && !isWritable(path))
        return fail(toUtf8(path), "cannot be written: it is read-only");
    if (isHeldOpen(path))
        return fail(toUtf8(path), "cannot be written: another program has it open; close that, and try again");
    return {};
}

Result<> FileOperations::replace(const Path& file, ByteView bytes) const {
    std::random_device random;
    const Path draft = file.parent_path() / fmt::format(".wolfwright-{:08x}{:08x}", random(), random());
    Result<> replaced = write(draft, bytes).and_then([&] { return move(draft, file); });
    if (replaced)
        return sync(file.parent_path());
    std::ignore = remove(draft);
    replaced.error().file = toUtf8(file);
    return replaced;
}

}  // namespace ww
