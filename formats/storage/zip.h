#pragma once

#include "formats/base/blob.h"
#include "formats/base/files.h"

#include <map>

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

private:
    ZipArchive() = default;
    [[nodiscard]] Result<> listEntries();

    NamedBlob m_file;
    std::shared_ptr<zip> m_zip;
    std::map<std::string, std::size_t> m_sizes;
    std::map<std::string, std::uint64_t> m_indices;
};

/// A zip of these files, in this order. The same files give the same bytes, whatever the time and place.
[[nodiscard]] Result<Bytes> writeZip(const std::vector<NamedBlob>& files);

/// A zip with these files in place of any of the same name, in any letter case. Its other entries keep their bytes.
[[nodiscard]] Result<Bytes> updateZip(const NamedBlob& archive, const std::vector<NamedBlob>& files);

}  // namespace ww
