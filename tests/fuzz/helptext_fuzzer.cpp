#include "formats/base/encoding.h"
#include "formats/base/text.h"
#include "tests/fuzz/fuzz.h"
#include "tools/assets/text_pages.h"

using namespace ww;

/// A help or end text, laid out with one font and one picture.
WW_FUZZ_TARGET(helptext) {
    static const GameSet kSet = [] {
        Font font{2};
        font.glyphs.fill({3, Bytes(6, 1)});
        GameSet set;
        set.graphics.emplace().chunks.push_back(GraphicsChunk::fromData(encodeFont(font).value()));
        set.graphics->chunks.push_back(GraphicsChunk::fromPicture(IndexedImage::filled(40, 24)).value());
        return set;
    }();
    fuzz::require(decoded(editableText(input), kUtf8).has_value());
    std::ignore = textChunkOf(asText(input));
    for (const TextPage& page : layOutText(kSet, asText(input)).pages)
        fuzz::require(page.image.width == 320 && page.image.height == 200);
}
