#include "engine/audio/held_sound.h"

#include "engine/music/arranger.h"
#include "formats/exchange/samples.h"

namespace ww {

Blob recordingIn(const Blob& chunk) {
    const std::string_view text = asText(chunk.view());
    if (text.starts_with("ID3"))
        return chunk;
    for (std::size_t start = 0; start <= 4 && start + 12 < text.size(); start += 2) {
        const std::string_view mark = text.substr(start, 4);
        if (mark == "OggS" || mark == "fLaC" || (mark == "RIFF" && text.substr(start + 8, 4) == "WAVE"))
            return chunk.slice(start, chunk.size() - start);
    }
    return {};
}

Music musicIn(const Blob& chunk) {
    if (isMidiFile(chunk.view())) {
        const auto song = decodeMidi({{}, chunk});
        return song ? arrange(*song).music : Music();
    }
    return recordingIn(chunk).empty() ? decodeMusic(chunk.view()).value_or(Music()) : Music();
}

Bytes samplesIn(const Blob& chunk) {
    const Blob file = recordingIn(chunk);
    if (file.empty())
        return {chunk.view().begin(), chunk.view().end()};
    return decodeWav(file.view(), {}).and_then(samplesOfWave).value_or(Bytes());
}

}  // namespace ww
