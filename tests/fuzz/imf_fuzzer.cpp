#include "formats/exchange/imf.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(imf) {
    if (const auto music = decodeImf({"input", Blob(input)})) {
        const auto bytes = encodeImf(*music);
        fuzz::require(!bytes || decodeImf({"again", Blob(*bytes)}) == *music);
        fuzz::require(retimed(*music, 280).events.size() >= music->events.size());
    }
}
