#include "formats/storage/system.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace ww {
namespace {

std::error_code lastErrno() {
    return {errno, std::generic_category()};
}

}  // namespace

std::error_code writeAndSync(const Path& file, ByteView bytes) {
    std::FILE* out = std::fopen(file.c_str(), "wbx");
    const auto sync = [&] { return fsync(fileno(out)) == 0 || errno == EINVAL; };
    if (!out)
        return lastErrno();
    const bool written =
        (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, out) == 1) && std::fflush(out) == 0 && sync();
    const std::error_code error = written ? std::error_code() : lastErrno();
    return std::fclose(out) == 0 || error ? error : lastErrno();
}

std::error_code syncFolder(const Path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return lastErrno();
    // Some file systems cannot sync a folder.
    const std::error_code error = fsync(descriptor) == 0 || errno == EINVAL ? std::error_code() : lastErrno();
    close(descriptor);
    return error;
}

std::error_code makeFolders(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    return error;
}

std::error_code makeHardLink(const Path& file, const Path& name) {
    std::error_code error;
    std::filesystem::create_hard_link(file, name, error);
    return error;
}

std::error_code moveFile(const Path& from, const Path& to) {
    std::error_code error;
    if (const auto old = std::filesystem::status(to, error); std::filesystem::is_regular_file(old))
        std::filesystem::permissions(from, old.permissions(), error);
    std::filesystem::rename(from, to, error);
    return error;
}

std::error_code removeAll(const Path& path) {
    std::error_code error;
    std::filesystem::remove_all(path, error);
    return error;
}

void keepAsPrivate(const Path& original, const Path& copy) {
    std::error_code error;
    if (const auto status = std::filesystem::status(original, error); !error)
        std::filesystem::permissions(copy, status.permissions() | std::filesystem::perms::owner_write, error);
}

bool isHeldOpen(const Path& /*file*/) {
    return false;
}

bool isWritable(const Path& path) {
    return access(path.c_str(), W_OK) == 0;
}

std::shared_ptr<void> lockFolder(const Path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return nullptr;
    while (flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
    return {nullptr, [descriptor](void*) { close(descriptor); }};
}

Path registryPath(const std::wstring&, const std::wstring&) {
    return {};
}

}  // namespace ww
