#include "formats/storage/system.h"

#include "formats/base/api_windows.h"

#include <array>
#include <thread>

namespace ww {
namespace {

std::error_code errorUnless(BOOL succeeded) {
    return succeeded != 0 ? std::error_code() : lastWin32Error();
}

/// Tries again for two seconds while another program is in the way.
template <typename Attempt>
std::error_code patiently(Attempt attempt) {
    constexpr int kTries = 40;
    constexpr std::chrono::milliseconds kPause(50);
    for (int tries = 1;; ++tries) {
        const std::error_code error = attempt();
        // Replacing a file that is open counts as a want of permission.
        const bool mayPass = error == std::errc::device_or_resource_busy || error == std::errc::permission_denied ||
                             error == std::errc::directory_not_empty;
        if (!mayPass || tries == kTries)
            return error;
        std::this_thread::sleep_for(kPause);
    }
}

}  // namespace

std::error_code writeAndSync(const Path& file, ByteView bytes) {
    HANDLE created =
        CreateFileW(openablePath(file).c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (created == INVALID_HANDLE_VALUE)
        return lastWin32Error();
    const Win32Handle out(created, CloseHandle);
    DWORD written = 0;
    if (WriteFile(out.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) == 0)
        return lastWin32Error();
    return written == bytes.size() ? errorUnless(FlushFileBuffers(out.get()))
                                   : std::make_error_code(std::errc::no_space_on_device);
}

std::error_code syncFolder(const Path& /*folder*/) {
    // moveFile writes through.
    return {};
}

std::error_code makeFolders(const Path& folder) {
    const Path whole = absolutePath(folder);
    if (isFolder(whole))
        return {};
    if (whole.has_relative_path() && !isThere(whole.parent_path())) {
        if (const std::error_code error = makeFolders(whole.parent_path()))
            return error;
    }
    const std::error_code error = errorUnless(CreateDirectoryW(openablePath(whole).c_str(), nullptr));
    return isFolder(whole) ? std::error_code() : error;
}

std::error_code makeHardLink(const Path& file, const Path& name) {
    return errorUnless(CreateHardLinkW(openablePath(name).c_str(), openablePath(file).c_str(), nullptr));
}

std::error_code moveFile(const Path& from, const Path& to) {
    return patiently([&] {
        return errorUnless(MoveFileExW(openablePath(from).c_str(), openablePath(to).c_str(),
                                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    });
}

std::error_code removeAll(const Path& path) {
    const Path name = openablePath(path);
    const DWORD attributes = GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        const std::error_code error = lastWin32Error();
        return error == std::errc::no_such_file_or_directory ? std::error_code() : error;
    }
    const bool holdsFiles = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    for (const Path& entry : holdsFiles && !isLink(path) ? entriesOf(path) : std::vector<Path>()) {
        if (const std::error_code error = removeAll(entry))
            return error;
    }
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
        SetFileAttributesW(name.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    return patiently(
        [&] { return errorUnless(holdsFiles ? RemoveDirectoryW(name.c_str()) : DeleteFileW(name.c_str())); });
}

void keepAsPrivate(const Path& /*original*/, const Path& /*copy*/) {
    // Both take their permissions from the set's folder.
}

bool isWritable(const Path& path) {
    // On a folder, the read-only mark only means that Explorer has customized it.
    if (isFile(path) && (GetFileAttributesW(openablePath(path).c_str()) & FILE_ATTRIBUTE_READONLY) != 0)
        return false;
    return openHandle(path, FILE_WRITE_DATA) || GetLastError() != ERROR_ACCESS_DENIED;
}

bool isHeldOpen(const Path& file) {
    const auto openAlone = [&] {
        // Any handle to a file forbids replacing it, even one that allows deleting it. Sharing nothing finds them all.
        HANDLE alone =
            CreateFileW(openablePath(file).c_str(), DELETE | GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        if (alone != INVALID_HANDLE_VALUE)
            return errorUnless(CloseHandle(alone));
        return GetLastError() == ERROR_SHARING_VIOLATION ? lastWin32Error() : std::error_code();
    };
    return isFile(file) && patiently(openAlone);
}

std::shared_ptr<void> lockFolder(const Path& folder) {
    // Every spelling of a folder must name the same lock.
    std::wstring name = realPath(folder).native();
    CharUpperW(name.data());
    HANDLE mutex =
        CreateMutexW(nullptr, FALSE, (L"wolfwright-" + std::to_wstring(std::hash<std::wstring>()(name))).c_str());
    if (mutex == nullptr)
        return nullptr;
    WaitForSingleObject(mutex, INFINITE);
    return {mutex, [](HANDLE held) {
                ReleaseMutex(held);
                CloseHandle(held);
            }};
}

Path registryPath(const std::wstring& key, const std::wstring& value) {
    constexpr std::size_t kLongestPath = 32'768;
    std::wstring text(kLongestPath, L'\0');
    for (HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
        auto size = static_cast<DWORD>(text.size() * sizeof(wchar_t));
        if (RegGetValueW(root, key.c_str(), value.c_str(), RRF_RT_REG_SZ, nullptr, text.data(), &size) == ERROR_SUCCESS)
            return text.substr(0, text.find(L'\0'));
    }
    return {};
}

}  // namespace ww
