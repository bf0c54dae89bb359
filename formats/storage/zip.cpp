#include "formats/storage/zip.h"

#include "formats/base/byte_io.h"
#include "formats/base/disk.h"
#include "formats/base/limits.h"
#include "formats/base/safe_name.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>
#include <zip.h>

#include <cstdlib>
#include <ctime>
#include <fstream>

namespace ww {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// The archive holds a reference of its own to the source.
Result<std::shared_ptr<zip>> openZipSource(const ZipSource& source, int flags, const std::string& name) {
    zip_error_t error;
    zip_error_init(&error);
    zip_t* archive = source ? zip_open_from_source(source.get(), flags, &error) : nullptr;
    const std::string cause = source ? zip_error_strerror(&error) : "it cannot be opened";
    zip_error_fini(&error);
    if (!archive)
        return fail(name, "cannot be read as a zip: " + cause);
    zip_source_keep(source.get());
    return std::shared_ptr<zip>(archive, zip_discard);
}

/// The records that say how long a zip's directory is lie in this many of its last bytes.
constexpr std::size_t kZipTailBytes = 66'000;

/// The library reads the whole directory before it tells how many entries there are.
Result<> checkDirectoryLength(std::string_view tail, std::size_t fileSize, const std::string& name) {
    struct EndRecord {
        std::string_view signature;
        std::size_t lengthAt;
    };
    constexpr std::size_t kMostBytes = std::size_t{8} << 20;
    for (const auto& [signature, lengthAt] : {EndRecord{"PK\5\6", 12}, EndRecord{"PK\6\6", 40}}) {
        for (auto at = tail.find(signature); at != std::string_view::npos; at = tail.find(signature, at + 1)) {
            const std::size_t length = at + lengthAt + 4 <= tail.size() ? numberAt(asBytes(tail), at + lengthAt, 4) : 0;
            if (length > kMostBytes && length <= fileSize)
                return fail(name, fmt::format("has a directory of {} bytes, over the limit of {}", length, kMostBytes));
        }
    }
    return {};
}

Result<> checkDirectoryLength(const Path& path) {
    std::ifstream in(openablePath(path), std::ios::binary | std::ios::ate);
    const auto size = static_cast<std::size_t>(std::max<std::streamoff>(in.tellg(), 0));
    std::string tail(std::min(size, kZipTailBytes), '\0');
    in.seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
    return checkDirectoryLength(tail, size, toUtf8(path));
}

/// Noon on the day that the shareware came out. A zip holds local time, so this is the same everywhere.
std::time_t fixedZipTime() {
    std::tm time{};
    time.tm_year = 92;
    time.tm_mon = 4;
    time.tm_mday = 5;
    time.tm_hour = 12;
    time.tm_isdst = -1;
    return std::mktime(&time);
}

Result<> addZipEntry(zip_t* archive, const NamedBlob& file) {
    constexpr zip_uint32_t kOrdinaryFileMode = 0100644U << 16;
    if (!isSafeRelativePath(file.name))
        return fail(file.name, "is not a name that a zip can safely hold");
    zip_source_t* source = zip_source_buffer(archive, file.bytes.view().data(), file.bytes.size(), 0);
    const auto index = source ? zip_file_add(archive, file.name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return fail(file.name, fmt::format("cannot be added to the zip: {}", zip_strerror(archive)));
    }
    zip_file_set_mtime(archive, index, fixedZipTime(), 0);
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kOrdinaryFileMode);
    return {};
}

/// As ZipArchive lists it. Some Windows tools separate folders with backslashes, and some Unix tools start with "./".
std::string usualEntryName(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name.starts_with("./") ? name.substr(2) : name;
}

/// Only a file's own name is ever used on the disk, so its folders may be spelled as Windows would not allow.
bool isListedEntry(std::string_view name) {
    const std::size_t nameAt = name.rfind('/') + 1;
    const std::string folders = "/" + std::string(name.substr(0, nameAt));
    const auto leadsAstray = [&](std::string_view part) { return folders.find(part) != std::string::npos; };
    const bool isDrive = name.size() > 2 && name.substr(1, 2) == ":/";
    return isSafeFileName(name.substr(nameAt)) && !isDrive &&
           std::ranges::none_of(std::array{"//", "/./", "/../"}, leadsAstray);
}

std::string methodName(int method) {
    switch (method) {
    case ZIP_CM_SHRINK: return "Shrink";
    case ZIP_CM_IMPLODE: return "Implode";
    case ZIP_CM_DEFLATE64: return "Deflate64";
    case ZIP_CM_BZIP2: return "bzip2";
    case ZIP_CM_LZMA: return "LZMA";
    case 93: return "Zstandard";
    case ZIP_CM_XZ: return "XZ";
    case ZIP_CM_PPMD: return "PPMd";
    default: return fmt::format("method {}", method);
    }
}

bool canUnpack(int method) {
    return zip_compression_method_supported(method, 0) != 0;
}

/// A file takes the very place of an entry that is spelled as it is. Failing that, it displaces any other spelling.
Result<> putZipEntries(zip_t* archive, const std::vector<NamedBlob>& files, const std::vector<std::string>& removed) {
    std::map<std::string, zip_int64_t> exact;
    std::multimap<std::string, zip_int64_t> namesakes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index) {
        if (const char* name = zip_get_name(archive, index, 0)) {
            exact[usualEntryName(name)] = index;
            namesakes.emplace(lowerCased(usualEntryName(name)), index);
        }
    }
    for (const std::string& name : removed) {
        if (const auto entry = exact.extract(name))
            zip_delete(archive, entry.mapped());
    }
    for (const NamedBlob& file : files) {
        if (const auto entry = exact.find(file.name); entry != exact.end()) {
            zip_source_t* source = zip_source_buffer(archive, file.bytes.view().data(), file.bytes.size(), 0);
            if (source == nullptr || zip_file_replace(archive, entry->second, source, 0) != 0) {
                zip_source_free(source);
                return fail(file.name, fmt::format("cannot be replaced in the zip: {}", zip_strerror(archive)));
            }
            zip_file_set_mtime(archive, entry->second, fixedZipTime(), 0);
            continue;
        }
        for (auto [other, end] = namesakes.equal_range(lowerCased(file.name)); other != end; ++other)
            zip_delete(archive, other->second);
        WW_CHECK(addZipEntry(archive, file));
    }
    return {};
}

/// Adds files to the zip in `old`, which may be empty.
Result<Bytes> zipWith(ByteView old, const std::vector<NamedBlob>& files, const std::vector<std::string>& removed) {
    // The library gets a copy of its own: on appending, version 1.7 frees even a buffer that it was only lent.
    auto* copy = old.empty() ? nullptr : static_cast<std::uint8_t*>(std::malloc(old.size()));
    if (copy)
        std::ranges::copy(old, copy);
    const ZipSource buffer(zip_source_buffer_create(copy, old.size(), 1, nullptr), zip_source_free);
    zip_t* archive = buffer ? zip_open_from_source(buffer.get(), old.empty() ? ZIP_TRUNCATE : 0, nullptr) : nullptr;
    if (!archive)
        return fail("there is not enough memory for a zip");
    zip_source_keep(buffer.get());
    Result<> added = putZipEntries(archive, files, removed);
    if (added && zip_close(archive) != 0)
        added = fail(fmt::format("the zip cannot be made: {}", zip_strerror(archive)));
    if (!added) {
        zip_discard(archive);
        return Failure(added.error());
    }

    zip_stat_t written;
    if (zip_source_stat(buffer.get(), &written) != 0 || zip_source_open(buffer.get()) != 0)
        return fail("the zip cannot be read back");
    Bytes bytes(written.size);
    const bool isWhole = zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes);
    zip_source_close(buffer.get());
    if (!isWhole)
        return fail("the zip cannot be read back");
    return bytes;
}

}  // namespace

Result<ZipArchive> ZipArchive::open(const Path& path) {
    WW_CHECK(checkDirectoryLength(path));
    ZipArchive archive;
    archive.m_file.name = toUtf8(path);
    const std::u8string openable = openablePath(path).u8string();
    const ZipSource source(
        zip_source_file_create(std::string(openable.begin(), openable.end()).c_str(), 0, -1, nullptr), zip_source_free);
    WW_TRY(archive.m_zip, openZipSource(source, ZIP_RDONLY, archive.m_file.name));
    WW_CHECK(archive.listEntries());
    return archive;
}

Result<ZipArchive> ZipArchive::fromBytes(const NamedBlob& file) {
    const ByteView bytes = file.bytes.view();
    WW_CHECK(checkDirectoryLength(asText(bytes.last(std::min(bytes.size(), kZipTailBytes))), bytes.size(), file.name));
    ZipArchive archive;
    archive.m_file = file;
    const ZipSource source(zip_source_buffer_create(file.bytes.view().data(), file.bytes.size(), 0, nullptr),
                           zip_source_free);
    WW_TRY(archive.m_zip, openZipSource(source, ZIP_RDONLY, file.name));
    WW_CHECK(archive.listEntries());
    return archive;
}

Result<> ZipArchive::listEntries() {
    constexpr std::size_t kMostNotes = 10;
    std::map<int, std::size_t> unreadable;
    const auto count = zip_get_num_entries(m_zip.get(), 0);
    if (count > kMaxArchiveEntries)
        return fail(m_file.name, fmt::format("has {} entries, over the limit of {}", count, kMaxArchiveEntries));
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_zip.get(), index, 0, &entry) != 0)
            return fail(m_file.name, fmt::format("cannot be read as a zip: {}", zip_strerror(m_zip.get())));
        if (const std::string name = usualEntryName(entry.name); isListedEntry(name)) {
            m_sizes[name] = entry.size;
            m_entries[name] = {entry.index, entry.crc, entry.comp_method};
            if (!canUnpack(entry.comp_method))
                ++unreadable[entry.comp_method];
        } else if (!name.ends_with('/') && m_notes.size() < kMostNotes) {
            m_notes.push_back(fmt::format("The entry {} is not read, since its name is unsafe or leads out of the zip.",
                                          quotedExcerpt(name)));
        }
    }
    for (const auto& [method, entries] : unreadable)
        m_notes.push_back(fmt::format("{} compression, which is used for {}, cannot be read.", methodName(method),
                                      counted(entries, "file")));
    return {};
}

Result<Bytes> ZipArchive::read(const std::string& name, std::size_t maxBytes) const {
    const std::string blamed = m_file.name + "/" + name;
    if (!m_sizes.contains(name))
        return fail(blamed, "is not in the zip");
    const std::size_t size = m_sizes.at(name);
    if (size > maxBytes)
        return fail(blamed, fmt::format("has {} bytes, over the limit of {}", size, maxBytes));
    const std::scoped_lock lock(*m_reading);
    return unpack(m_zip.get(), blamed, m_entries.at(name), size);
}

Blob ZipArchive::deferred(const std::string& name) const {
    const std::size_t size = m_sizes.at(name);
    const Entry entry = m_entries.at(name);
    if (size == 0)
        return {};
    return Blob::deferred(mixedKey({size, entry.checksum}),
                          [bytes = m_file.bytes, archive = m_zip, reading = m_reading, name, entry, size] {
                              const std::scoped_lock lock(*reading);
                              return unpack(archive.get(), name, entry, size);
                          });
}

Result<Bytes> ZipArchive::unpack(zip* archive, const std::string& blamed, Entry entry, std::size_t size) {
    if (!canUnpack(entry.method))
        return fail(blamed, fmt::format("is compressed with {}, which cannot be read; zip it again with Deflate",
                                        methodName(entry.method)));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file)
        return fail(blamed, fmt::format("cannot be unpacked: {}", zip_strerror(archive)));

    // Reading on to the end checks the checksum, and shows whether the entry is longer than it claims.
    constexpr std::size_t kStepBytes = 1 << 16;
    Bytes bytes;
    bytes.reserve(size + kStepBytes);
    for (zip_int64_t got = 1; got > 0 && bytes.size() <= size;) {
        const std::size_t done = bytes.size();
        bytes.resize(done + kStepBytes);
        got = zip_fread(file.get(), bytes.data() + done, kStepBytes);
        if (got < 0)
            return fail(blamed, fmt::format("cannot be unpacked: {}", zip_file_strerror(file.get())));
        bytes.resize(done + got);
    }
    if (bytes.size() != size)
        return fail(blamed, fmt::format("does not have the {} bytes that the zip says", size));
    bytes.shrink_to_fit();
    return bytes;
}

Result<Bytes> writeZip(const std::vector<NamedBlob>& files) {
    if (files.empty())
        return fail("a zip must hold at least one file");
    return zipWith({}, files, {});
}

Result<Bytes> updateZip(const NamedBlob& archive, const std::vector<NamedBlob>& files,
                        const std::vector<std::string>& removed) {
    WW_CHECK(ZipArchive::fromBytes(archive));
    return zipWith(archive.bytes.view(), files, removed);
}

}  // namespace ww
