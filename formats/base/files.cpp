#include "formats/base/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <utility>

namespace ww {
namespace {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

}  // namespace

std::string toUtf8(const Path& path) {
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

Path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        entries.push_back(entry->path());
    std::ranges::sort(entries);
    return entries;
}

Result<Bytes> readFile(const Path& path, std::size_t maxBytes) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error)
        return fail(toUtf8(path), "cannot be read: " + error.message());
    if (size > maxBytes)
        return fail(toUtf8(path), fmt::format("has {} bytes, over the limit of {}", size, maxBytes));
    Bytes bytes(size);
    std::ifstream in(path, std::ios::binary);
    if (!in.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)))
        return fail(toUtf8(path), "cannot be read: " + lastSystemError());
    return bytes;
}

Result<Path> pathInside(const Path& folder, const std::string& name) {
    namespace fs = std::filesystem;
    std::error_code error;
    Path path = folder;
    for (const Path& part : pathFromUtf8(name)) {
        path /= part;
        if (!fs::is_symlink(path, error))
            continue;
        const Path within = fs::canonical(path, error).lexically_relative(fs::canonical(folder, error));
        if (within.empty() || *within.begin() == "..")
            return fail(toUtf8(path), "is a link that leads outside its folder");
    }
    return path;
}

Result<NamedBlob> readNamedFile(const Path& path) {
    WW_TRY(Bytes bytes, readFile(path));
    return NamedBlob{toUtf8(path), Blob(std::move(bytes))};
}

bool isSameFile(const Path& a, const Path& b) {
    std::error_code error;
    return std::filesystem::equivalent(a, b, error);
}

Path realPath(const Path& path) {
    namespace fs = std::filesystem;
    constexpr int kMostLinks = 40;
    std::error_code error;
    Path real = fs::absolute(path, error);
    // The library stops at a link whose target is missing, and at ".." after a folder that is.
    for (int links = 0; links < kMostLinks; ++links) {
        Path next = fs::weakly_canonical(real, error);
        if (error)
            break;
        if (fs::is_symlink(next, error))
            next = next.parent_path() / fs::read_symlink(next, error);
        if (std::exchange(real, next) == next)
            break;
    }
    return real;
}

}  // namespace ww
