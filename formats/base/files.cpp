#include "formats/base/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace ww {
namespace {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

Result<> writeDirectly(const Path& path, const Path& blamed, ByteView bytes) {
    std::ofstream out(path, std::ios::binary);
    out.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    if (!out)
        return fail(toUtf8(blamed), "cannot be written: " + lastSystemError());
    return {};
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

Result<> writeFile(const Path& path, ByteView bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    // Renaming over a link, a pipe or /dev/stdout would replace it instead of writing to it.
    if (const auto status = fs::symlink_status(path, error); fs::exists(status) && !fs::is_regular_file(status))
        return writeDirectly(path, path, bytes);

    const Path beside = Path(path) += ".part";
    auto written = writeDirectly(beside, path, bytes);
    if (written) {
        fs::rename(beside, path, error);
        if (error)
            written = fail(toUtf8(path), "cannot be replaced: " + error.message());
    }
    if (!written)
        fs::remove(beside, error);
    return written;
}

}  // namespace ww
