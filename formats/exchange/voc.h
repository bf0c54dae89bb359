#pragma once

#include "formats/exchange/wav.h"

namespace ww {

[[nodiscard]] bool isVoc(ByteView bytes);
/// Reads a Creative Voice file of any number of blocks of PCM and silence. libsndfile reads only the first.
[[nodiscard]] Result<Wave> decodeVoc(ByteView bytes, const std::string& fileName);

}  // namespace ww
