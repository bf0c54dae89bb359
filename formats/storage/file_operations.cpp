#include "formats/storage/file_operations.h"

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
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    return outcomeOf(error, folder, "created");
}

Result<> FileOperations::write(const Path& file, ByteView bytes) const {
    return outcomeOf(writeAndSync(file, bytes), file, "written");
}

Result<> FileOperations::share(const Path& file, const Path& name) const {
    std::error_code error;
    std::filesystem::create_hard_link(file, name, error);
    return outcomeOf(error, name, "created");
}

Result<> FileOperations::move(const Path& from, const Path& to) const {
    std::error_code error;
    if (const auto old = std::filesystem::status(to, error); std::filesystem::is_regular_file(old))
        std::filesystem::permissions(from, old.permissions(), error);
    std::filesystem::rename(from, to, error);
    return outcomeOf(error, to, "replaced");
}

Result<> FileOperations::remove(const Path& path) const {
    std::error_code error;
    std::filesystem::remove_all(path, error);
    return outcomeOf(error, path, "removed");
}

Result<> FileOperations::sync(const Path& folder) const {
    return outcomeOf(syncFolder(folder), folder, "written");
}

Result<> FileOperations::checkWritable(const Path& path) const {
    std::error_code error;
    if (std::filesystem::exists(path, error) && !isWritable(path))
        return fail(toUtf8(path), "cannot be written: it is read-only");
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
