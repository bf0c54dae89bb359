#include "formats/base/files.h"

#include "formats/base/disk.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <tuple>
#include <utility>

namespace ww {
namespace {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

}  // namespace

std::string toUtf8(const Path& path) {
    auto text = path.u8string();
    // generic_u8string() would also drop one of the two separators that begin a network share.
    std::ranges::replace(text, static_cast<char8_t>(Path::preferred_separator), u8'/');
    return {text.begin(), text.end()};
}

Path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> entries;
    std::ignore = listFolder(folder, entries);
    std::ranges::sort(entries);
    return entries;
}

Result<Bytes> readFile(const Path& path, std::size_t maxBytes) {
    const auto [kind, size, modified, error] = factsOf(path);
    if (kind != FileKind::File) {
        const auto wrongKind = kind == FileKind::Folder ? std::errc::is_a_directory : std::errc::not_supported;
        return fail(toUtf8(path), "cannot be read: " + (error ? error : std::make_error_code(wrongKind)).message());
    }
    if (size > maxBytes)
        return fail(toUtf8(path), fmt::format("has {} bytes, over the limit of {}", size, maxBytes));
    Bytes bytes(size);
    std::ifstream in(openablePath(path), std::ios::binary);
    if (!in.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)))
        return fail(toUtf8(path), "cannot be read: " + lastSystemError());
    return bytes;
}

Result<Path> pathInside(const Path& folder, const std::string& name) {
    Path path = folder;
    for (const Path& part : pathFromUtf8(name)) {
        path /= part;
        if (!isLink(path))
            continue;
        const Path within = realPath(path).lexically_relative(realPath(folder));
        if (!isThere(path) || within.empty() || *within.begin() == "..")
            return fail(toUtf8(path), "is a link that leads outside its folder");
    }
    return path;
}

Result<NamedBlob> readNamedFile(const Path& path) {
    WW_TRY(Bytes bytes, readFile(path));
    return NamedBlob{toUtf8(path), Blob(std::move(bytes))};
}

}  // namespace ww
