#include "engine/music/captured_track.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(capture) {
    if (const auto capture = decodeCapture({"input", Blob(input)}))
        fuzz::require(std::ranges::count(trackOfCapture(*capture).music.events, 0xB0, &MusicEvent::address) == 0);
}
