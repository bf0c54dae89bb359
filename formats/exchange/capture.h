// Logs of what a program wrote to an FM chip: DOSBox's DRO, and VGM.
#pragma once

#include "formats/base/blob.h"
#include "formats/base/result.h"

namespace ww {

struct CapturedWrite {
    double seconds = 0;
    std::uint8_t address = 0;
    std::uint8_t value = 0;
};

struct Capture {
    std::vector<CapturedWrite> writes;  ///< To the first nine channels, in order of time.
    double seconds = 0;
    bool hasFurtherChannels = false;  ///< It also plays notes on a second chip, or on an OPL3's other nine.
};

[[nodiscard]] bool isCapture(ByteView bytes);
/// Reads both versions of DRO, and VGM with or without gzip.
[[nodiscard]] Result<Capture> decodeCapture(const NamedBlob& file);

}  // namespace ww
