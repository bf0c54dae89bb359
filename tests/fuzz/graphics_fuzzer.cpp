#include "formats/graphics/graphics_codec.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

/// VGAHEAD, VGADICT, then VGAGRAPH.
WW_FUZZ_TARGET(graphics) {
    const NamedBlob head = fuzz::takeFile(input);
    const NamedBlob dictionary = fuzz::takeFile(input);
    ReadReport report;
    const auto file = readGraphics(dictionary, head, {"input", Blob(input)}, report);
    if (!file)
        return;
    for (int chunk = 0; chunk < file->chunkCount(); ++chunk) {
        std::ignore = file->pictureInChunk(chunk);
        std::ignore = file->paletteInChunk(chunk);
    }
    std::ignore = file->tiles();
    std::ignore = file->font(0);
    std::ignore = file->demo(0);
    fuzz::require(writeGraphics(*file).has_value());
}
