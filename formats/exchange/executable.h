#pragma once

#include "formats/base/blob.h"
#include "formats/base/result.h"

namespace ww {

/// Whether the bytes start as a program for DOS, Windows or Linux does.
[[nodiscard]] bool isExecutable(ByteView bytes);

/// The bytes in which a program keeps its tables. One that LZEXE has packed, as id's are, is expanded. A Windows
/// program's resources are blanked, since its icons have palettes too. Fails for one that another tool has packed.
[[nodiscard]] Result<Bytes> dataOfExecutable(const NamedBlob& file);

}  // namespace ww
