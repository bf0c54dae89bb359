// A PK3 or a WAD as a list of files.
#pragma once

#include "formats/storage/transaction.h"

namespace ww {

/// All that a mod's entries may come to once they are unpacked.
constexpr std::size_t kMaxModBytes = std::size_t{1} << 30;

/// The entries of a PK3, which are unpacked as they are needed, or the lumps of a WAD under the paths that they would
/// have in a PK3. Says in `notes` what it leaves out.
[[nodiscard]] Result<FileContents> readPackage(const NamedBlob& file, std::vector<std::string>& notes);

/// The package with `wanted` for its entries. Those that it already has keep their bytes and their order. An empty
/// file becomes a WAD if it is named so, and otherwise a zip.
[[nodiscard]] Result<Bytes> packageWith(const NamedBlob& file, const FileContents& wanted);

/// Fails for the first entry that cannot be unpacked.
[[nodiscard]] Result<> checkReadable(const FileContents& entries);

}  // namespace ww
