#include "formats/base/disk.h"

#include <algorithm>
#include <utility>

namespace ww {

namespace fs = std::filesystem;

FileFacts factsOf(const Path& path) {
    FileFacts facts;
    const auto status = fs::status(path, facts.error);
    if (facts.error)
        return facts;
    std::error_code gone;
    facts.kind = fs::is_regular_file(status) ? FileKind::File
                 : fs::is_directory(status)  ? FileKind::Folder
                                             : FileKind::Stream;
    facts.modified = fs::last_write_time(path, gone);
    if (const auto size = fs::file_size(path, gone); !gone)
        facts.size = size;
    return facts;
}

bool isLink(const Path& path) {
    std::error_code error;
    return fs::is_symlink(path, error);
}

std::error_code listFolder(const Path& folder, std::vector<Path>& entries) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        entries.push_back(entry->path());
    return error;
}

Path absolutePath(const Path& path) {
    std::error_code error;
    Path absolute = fs::absolute(path, error);
    // Dropping ".." by its spelling would go astray after a link.
    if (std::ranges::find(absolute, "..") != absolute.end())
        absolute = fs::weakly_canonical(absolute, error);
    absolute = absolute.lexically_normal();
    return absolute.has_filename() ? absolute : absolute.parent_path();
}

Path pathFrom(const Path& folder, std::string_view stored) {
    return (realPath(folder) / pathFromUtf8(stored)).lexically_normal();
}

Path openablePath(const Path& path) {
    return path;
}

bool isSameFile(const Path& a, const Path& b) {
    std::error_code error;
    return fs::equivalent(a, b, error);
}

Path realPath(const Path& path) {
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
