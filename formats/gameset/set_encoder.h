#pragma once

#include "formats/gameset/stored_set.h"

namespace ww {

struct EncodeOptions {
    std::string extension;    ///< For the files' names. Those that have it already keep their spelling.
    bool recompress = false;  ///< Encode maps and graphics afresh, as small as possible.
};

/// The data files for `set`. A family that is as `before` holds it keeps its bytes, and so do files that `before` has
/// no use for. Every other family is encoded, decoded again and compared; content that does not survive is refused.
/// `before` may be null.
[[nodiscard]] Result<DataFiles> encodeSet(const GameSet& set, const StoredSet* before, const EncodeOptions& options);

}  // namespace ww
