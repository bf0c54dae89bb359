#include "formats/audio/audio_codec.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

/// AUDIOHED, then AUDIOT.
WW_FUZZ_TARGET(audio) {
    const NamedBlob head = fuzz::takeFile(input);
    ReadReport report;
    const auto file = readAudio(head, {"input", Blob(input)}, report);
    if (!file)
        return;
    for (int index = 0; index < std::ssize(file->chunks); ++index) {
        std::ignore = file->speakerEffect(index);
        std::ignore = file->adLibEffect(index);
        std::ignore = file->music(index);
    }
    const AudioFiles files = writeAudio(*file);
    fuzz::require(readAudio({"", Blob(files.head)}, {"", Blob(files.data)}, report) == *file);
}
