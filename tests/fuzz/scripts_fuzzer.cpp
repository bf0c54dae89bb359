// The targets named after each script also build and play a mod, which is a thousand times slower than reading.
#include "formats/ecwolf/decorate.h"
#include "formats/ecwolf/lock_defs.h"
#include "formats/ecwolf/map_info.h"
#include "formats/ecwolf/sound_info.h"
#include "formats/ecwolf/texture_defs.h"
#include "formats/ecwolf/translator.h"
#include "formats/ecwolf/uwmf.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(scripts) {
    FileContents contents;
    for (const char* name : {"decorate", "lockdefs", "mapinfo", "sndinfo", "textures", "own"})
        contents[name] = Blob(input);
    const LumpDirectory lumps(contents);
    Mistakes mistakes;
    ScriptFiles files(lumps, mistakes);
    std::ignore = readDecorate(files);
    std::ignore = readLockDefs(files);
    std::ignore = readMapInfo(files);
    std::ignore = readSoundInfo(files);
    std::ignore = readTextureDefs(files);
    std::ignore = formatTranslator(readTranslator(files, *lumps.findByPath("own"), {}, {}));
    if (const auto level = parseUwmf(asText(input), "input"))
        fuzz::require(editedUwmf(asText(input), *level, "input").value_or("") == asText(input));
}
