#include "formats/storage/file_operations.h"

#include "formats/storage/system.h"

#include <fmt/format.h>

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

}  // namespace ww
