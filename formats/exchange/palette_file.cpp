#include "formats/exchange/palette_file.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

namespace ww {

Result<Palette> decodePaletteFile(const NamedBlob& file) {
    constexpr std::size_t kMostBytes = 1 << 16;
    constexpr int kBrightestOnVga = 63;
    Palette palette{};
    if (const ByteView bytes = file.bytes.view(); bytes.size() == 3 * palette.size()) {
        const int brightest = std::ranges::max(bytes) <= kBrightestOnVga ? kBrightestOnVga : 255;
        const auto level = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[at] * 255 / brightest); };
        for (std::size_t index = 0; index < palette.size(); ++index)
            palette[index] = {level(3 * index), level(3 * index + 1), level(3 * index + 2)};
        return palette;
    }
    WW_TRY(const std::string text, decodeTextFile(file, kMostBytes));
    TextLines lines(file.name, text);
    if (upperCased(lines.next().value_or("")) != "JASC-PAL" || !lines.next())
        return fail(file.name, "is neither a JASC palette nor 768 bytes of colours");
    if (numberIn<std::size_t>(lines.next().value_or("")) != palette.size())
        return lines.errorAtEnd("the palette must have 256 colours");
    for (Rgb& colour : palette) {
        auto line = lines.next();
        if (!line)
            return lines.errorAtEnd("the file ends before its last colour");
        for (std::uint8_t* level : {&colour.red, &colour.green, &colour.blue}) {
            const std::string_view word = takeWord(*line);
            const auto number = numberIn<std::uint8_t>(word);
            if (!number)
                return lines.errorAt(word, "expected red, green and blue, from 0 to 255");
            *level = *number;
        }
    }
    return palette;
}

}  // namespace ww
