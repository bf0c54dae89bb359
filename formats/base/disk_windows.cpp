#include "formats/base/api_windows.h"

#include <optional>

namespace ww {
namespace {

constexpr std::wstring_view kUnlimited = LR"(\\?\)";
constexpr std::wstring_view kUnlimitedShare = LR"(\\?\UNC\)";
constexpr std::wstring_view kDevice = LR"(\\.\)";
constexpr std::wstring_view kShare = LR"(\\)";

/// The text from a call that takes a buffer, and gives the size that it needs if that is too small.
template <typename Call>
std::wstring textFrom(Call call) {
    std::wstring text(call(nullptr, 0), L'\0');
    const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
    text.resize(length < text.size() ? length : 0);
    return text;
}

std::wstring usualSpelling(const std::wstring& path) {
    if (path.starts_with(kUnlimitedShare))
        return std::wstring(kShare) + path.substr(kUnlimitedShare.size());
    return path.starts_with(kUnlimited) ? path.substr(kUnlimited.size()) : path;
}

std::optional<BY_HANDLE_FILE_INFORMATION> identityOf(const Path& path) {
    BY_HANDLE_FILE_INFORMATION identity{};
    const Win32Handle handle = openHandle(path, FILE_READ_ATTRIBUTES);
    return handle && GetFileInformationByHandle(handle.get(), &identity) != 0 ? std::optional(identity) : std::nullopt;
}

std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

std::filesystem::file_time_type timeOf(const FILETIME& time) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds kFrom1601To1970(11'644'473'600);
    const auto sinceEpoch = Ticks(joined(time.dwHighDateTime, time.dwLowDateTime)) - kFrom1601To1970;
    const auto age = std::chrono::system_clock::now().time_since_epoch() - sinceEpoch;
    return std::filesystem::file_time_type::clock::now() - age;
}

}  // namespace

std::error_code lastWin32Error() {
    const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
    if (error.value() == ERROR_SHARING_VIOLATION)
        return std::make_error_code(std::errc::device_or_resource_busy);
    const std::error_condition usual = error.default_error_condition();
    return usual.category() == std::generic_category() ? std::error_code(usual.value(), usual.category()) : error;
}

Win32Handle openHandle(const Path& path, DWORD access, DWORD flags) {
    HANDLE handle =
        CreateFileW(openablePath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

FileFacts factsOf(const Path& path) {
    if (absolutePath(path).native().starts_with(kDevice))
        return {.kind = FileKind::Stream};
    const auto file = identityOf(path);
    if (!file)
        return {.error = lastWin32Error()};
    if ((file->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return {FileKind::Folder, 0, timeOf(file->ftLastWriteTime)};
    return {FileKind::File, joined(file->nFileSizeHigh, file->nFileSizeLow), timeOf(file->ftLastWriteTime)};
}

bool isLink(const Path& path) {
    FILE_ATTRIBUTE_TAG_INFO tag{};
    const Win32Handle handle = openHandle(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    // OneDrive's files are reparse points too, but stand for no other name.
    return handle && GetFileInformationByHandleEx(handle.get(), FileAttributeTagInfo, &tag, sizeof tag) != 0 &&
           (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(tag.ReparseTag) != 0;
}

std::error_code listFolder(const Path& folder, std::vector<Path>& entries) {
    if (folder.empty())
        return std::make_error_code(std::errc::no_such_file_or_directory);
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW((openablePath(folder) / L"*").c_str(), &found);
    // The root of an empty drive has not even ".".
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? std::error_code() : lastWin32Error();
    for (bool more = true; more; more = FindNextFileW(search, &found) != 0) {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..")
            entries.push_back(folder / name);
    }
    const std::error_code error = GetLastError() == ERROR_NO_MORE_FILES ? std::error_code() : lastWin32Error();
    FindClose(search);
    return error;
}

Path absolutePath(const Path& path) {
    const std::wstring given = usualSpelling(path.native());
    const Path whole =
        textFrom([&](wchar_t* text, DWORD size) { return GetFullPathNameW(given.c_str(), size, text, nullptr); });
    return whole.has_filename() ? whole : whole.parent_path();
}

Path pathFrom(const Path& folder, std::string_view stored) {
    const Path path = pathFromUtf8(stored);
    return absolutePath(path.has_root_directory() ? path : realPath(folder) / path);
}

Path openablePath(const Path& path) {
    const std::wstring whole = absolutePath(path).native();
    if (whole.empty() || whole.starts_with(kDevice))
        return whole;
    return whole.starts_with(kShare) ? std::wstring(kUnlimitedShare) + whole.substr(kShare.size())
                                     : std::wstring(kUnlimited) + whole;
}

bool isSameFile(const Path& a, const Path& b) {
    const auto one = identityOf(a);
    const auto other = one ? identityOf(b) : std::nullopt;
    if (!other)
        return false;
    // Some network and cloud drives give every file the number 0.
    if (joined(one->nFileIndexHigh, one->nFileIndexLow) == 0)
        return realPath(a) == realPath(b);
    return one->dwVolumeSerialNumber == other->dwVolumeSerialNumber && one->nFileIndexHigh == other->nFileIndexHigh &&
           one->nFileIndexLow == other->nFileIndexLow;
}

Path realPath(const Path& path) {
    Path whole = absolutePath(path);
    if (whole.native().starts_with(kDevice))
        return whole;
    if (const Win32Handle handle = openHandle(whole, FILE_READ_ATTRIBUTES)) {
        // This also gives each name in the letter case that it has on the disk.
        const std::wstring real =
            textFrom([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(handle.get(), text, size, 0); });
        return real.empty() ? whole : absolutePath(real);
    }
    return whole.has_relative_path() ? realPath(whole.parent_path()) / whole.filename() : whole;
}

}  // namespace ww
