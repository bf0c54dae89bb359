#include "formats/storage/system.h"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <cstdio>

namespace ww {
namespace {

std::error_code lastErrno() {
    return {errno, std::generic_category()};
}

}  // namespace

std::error_code writeAndSync(const Path& file, ByteView bytes) {
#ifdef _WIN32
    std::FILE* out = _wfopen(file.c_str(), L"wbx");
    const auto sync = [&] { return _commit(_fileno(out)) == 0; };
#else
    std::FILE* out = std::fopen(file.c_str(), "wbx");
    const auto sync = [&] { return fsync(fileno(out)) == 0 || errno == EINVAL; };
#endif
    if (!out)
        return lastErrno();
    const bool written =
        (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, out) == 1) && std::fflush(out) == 0 && sync();
    const std::error_code error = written ? std::error_code() : lastErrno();
    return std::fclose(out) == 0 || error ? error : lastErrno();
}

#ifdef _WIN32

std::error_code syncFolder(const Path&) {
    // NTFS keeps a journal of its own for names.
    return {};
}

bool isWritable(const Path& path) {
    return _waccess(path.c_str(), 2) == 0;
}

std::shared_ptr<void> lockFolder(const Path& folder) {
    const auto name = L"wolfwright-" + std::to_wstring(std::filesystem::hash_value(folder));
    const HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
    if (!mutex)
        return nullptr;
    WaitForSingleObject(mutex, INFINITE);
    return {mutex, [](HANDLE held) {
                ReleaseMutex(held);
                CloseHandle(held);
            }};
}

Path registryPath(const std::wstring& key, const std::wstring& value) {
    wchar_t text[MAX_PATH];
    for (const HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
        DWORD size = sizeof text;
        if (RegGetValueW(root, key.c_str(), value.c_str(), RRF_RT_REG_SZ, nullptr, text, &size) == ERROR_SUCCESS)
            return text;
    }
    return {};
}

#else

std::error_code syncFolder(const Path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return lastErrno();
    // Some file systems cannot sync a folder.
    const std::error_code error = fsync(descriptor) == 0 || errno == EINVAL ? std::error_code() : lastErrno();
    close(descriptor);
    return error;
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

#endif

}  // namespace ww
