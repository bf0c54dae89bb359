#include "engine/audio/music_player.h"
#include "engine/music/arranger.h"
#include "engine/music/track_writer.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(midi) {
    if (const auto song = decodeMidi({"input", Blob(input)})) {
        const Music music = arrange(*song, {.skipsOpeningRest = input.size() % 2 == 0}).music;
        fuzz::require(loopTicks(music.events) <= std::max<std::int64_t>(musicTickAt(song->seconds), 1));
        fuzz::require(std::ranges::count(music.events, 0xB0, &MusicEvent::address) == 0);
    }
}
