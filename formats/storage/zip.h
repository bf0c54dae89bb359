#pragma once

#include "formats/base/blob.h"
#include "formats/base/files.h"

#include <map>
#include <mutex>

struct zip;

namespace ww {

/// A zip or PK3, open for reading.
class ZipArchive {
public:
    [[nodiscard]] static Result<ZipArchive> open(const Path& path);
    [[nodiscard]] static Result<ZipArchive> fromBytes(const NamedBlob& file);

    /// The expanded size of each file, by its name. Those that lead out of the zip, or that no file may have, are left
    /// out.
    [[nodiscard]] const std::map<std::string, std::size_t>& sizes() const { return m_sizes; }
    /// Checks the size before expanding anything, and the checksum after.
    [[nodiscard]] Result<Bytes> read(const std::string& name, std::size_t maxBytes = kMaxFileBytes) const;
    /// The same when it is first looked at, by any thread. The archive must have come from bytes.
    [[nodiscard]] Blob deferred(const std::string& name) const;
    /// Sentences on the entries that are left out, or that are packed in a way that cannot be read.
    [[nodiscard]] const std::vector<std::string>& notes() const { return m_notes; }

private:
    struct Entry {
        std::uint64_t index = 0;
        std::uint32_t checksum = 0;
        int method = 0;
    };

    ZipArchive() = default;
    [[nodiscard]] static Result<Bytes> unpack(zip* archive, const std::string& blamed, Entry entry, std::size_t size);
    [[nodiscard]] Result<> listEntries();

    NamedBlob m_file;
    std::shared_ptr<zip> m_zip;
    std::map<std::string, std::size_t> m_sizes;
    std::map<std::string, Entry> m_entries;
    std::vector<std::string> m_notes;
    std::shared_ptr<std::mutex> m_reading = std::make_shared<std::mutex>();
};

/// A zip of these files, in this order. The same files give the same bytes, whatever the time and place.
[[nodiscard]] Result<Bytes> writeZip(const std::vector<NamedBlob>& files);

/// A zip with these files in place of any of the same name, in any letter case. Its other entries keep their bytes.
[[nodiscard]] Result<Bytes> updateZip(const NamedBlob& archive, const std::vector<NamedBlob>& files,
                                      const std::vector<std::string>& removed = {});

}  // namespace ww
