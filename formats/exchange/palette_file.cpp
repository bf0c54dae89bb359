#include "formats/exchange/palette_file.h"

#include "formats/base/byte_io.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/png.h"

#include <fmt/format.h>

namespace ww {
namespace {

enum class PaletteFormat : std::uint8_t { None, Jasc, Gimp, Microsoft, Raw };

constexpr std::size_t kPaletteColours = Palette().size();
constexpr std::size_t kRawPaletteBytes = 3 * kPaletteColours;
/// Photoshop may add the number of colours and the transparent one.
constexpr std::size_t kAdobePaletteBytes = kRawPaletteBytes + 4;
constexpr std::size_t kMostPaletteTextBytes = 1 << 16;

/// Only names and comments can be outside ASCII, and they are passed over, so any encoding will do for them.
Result<std::string> textOfPalette(const NamedBlob& file) {
    return decodeTextFile(file, kMostPaletteTextBytes).or_else([&](const Error&) {
        return decodeTextFile(file, kMostPaletteTextBytes, kWindowsText);
    });
}

PaletteFormat formatOfPalette(const NamedBlob& file) {
    const std::string text = textOfPalette(file).value_or("");
    const std::string heading = upperCased(TextLines({}, text).next().value_or(""));
    const std::string_view bytes = asText(file.bytes.view());
    if (heading == "JASC-PAL")
        return PaletteFormat::Jasc;
    if (heading == "GIMP PALETTE")
        return PaletteFormat::Gimp;
    if (bytes.starts_with("RIFF") && bytes.substr(4).find("PAL data") == 4)
        return PaletteFormat::Microsoft;
    return bytes.size() == kRawPaletteBytes || bytes.size() == kAdobePaletteBytes ? PaletteFormat::Raw
                                                                                  : PaletteFormat::None;
}

std::string wrongColourCount(std::size_t count) {
    return fmt::format("has {}, and the game needs {}", counted(count, "colour"), kPaletteColours);
}

/// Whatever follows the three numbers is a name or an opacity.
Result<Rgb> colourOnLine(std::string_view line, const TextLines& lines) {
    Rgb colour;
    for (std::uint8_t* level : {&colour.red, &colour.green, &colour.blue}) {
        const std::string_view word = takeWord(line);
        const auto number = numberIn<std::uint8_t>(word);
        if (!number)
            return lines.errorAt(word, "expected red, green and blue, from 0 to 255");
        *level = *number;
    }
    return colour;
}

Result<Palette> readJascPalette(const NamedBlob& file) {
    WW_TRY(const std::string text, textOfPalette(file));
    TextLines lines(file.name, text);
    // The heading and the version.
    lines.next();
    lines.next();
    const auto count = numberIn<std::size_t>(lines.next().value_or(""));
    if (count != kPaletteColours)
        return lines.errorAtEnd(count ? "the palette " + wrongColourCount(*count) : "expected the number of colours");
    Palette palette{};
    for (Rgb& colour : palette) {
        const auto line = lines.next();
        if (!line)
            return lines.errorAtEnd("the file ends before its last colour");
        WW_TRY(colour, colourOnLine(*line, lines));
    }
    return palette;
}

Result<Palette> paletteOfColours(const std::vector<Rgb>& colours, const std::string& fileName) {
    if (colours.size() != kPaletteColours)
        return fail(fileName, wrongColourCount(colours.size()));
    Palette palette{};
    std::ranges::copy(colours, palette.begin());
    return palette;
}

Result<Palette> readGimpPalette(const NamedBlob& file) {
    WW_TRY(const std::string text, textOfPalette(file));
    TextLines lines(file.name, text);
    lines.next();
    std::vector<Rgb> colours;
    while (const auto line = lines.next()) {
        const bool startsWithDigit = line->front() >= '0' && line->front() <= '9';
        const bool isSetting = colours.empty() && !startsWithDigit && line->find(':') != std::string_view::npos;
        if (line->starts_with('#') || isSetting)
            continue;
        WW_TRY(colours.emplace_back(), colourOnLine(*line, lines));
    }
    return paletteOfColours(colours, file.name);
}

Result<Palette> readMicrosoftPalette(const NamedBlob& file) {
    constexpr std::size_t kCountOffset = 22;
    constexpr std::size_t kFirstColour = 24;
    const ByteView bytes = file.bytes.view();
    if (bytes.size() >= kFirstColour && wordAt(bytes, kCountOffset) != kPaletteColours)
        return fail(file.name, wrongColourCount(wordAt(bytes, kCountOffset)));
    if (!holdsRange(bytes, kFirstColour, 4 * kPaletteColours))
        return failAtOffset(file.name, bytes.size(), "the file ends before its last colour");
    return paletteAt(bytes, kFirstColour, 4);
}

Result<Palette> readPaletteAsItIs(const NamedBlob& file) {
    switch (formatOfPalette(file)) {
    case PaletteFormat::Jasc: return readJascPalette(file);
    case PaletteFormat::Gimp: return readGimpPalette(file);
    case PaletteFormat::Microsoft: return readMicrosoftPalette(file);
    case PaletteFormat::Raw: return paletteAt(file.bytes.view(), 0, 3);
    case PaletteFormat::None: break;
    }
    return fail(file.name, fmt::format("is not a JASC, GIMP or Microsoft palette, and has {} where a raw one has {}",
                                       counted(file.bytes.size(), "byte"), kRawPaletteBytes));
}

template <typename Change>
Palette withEachLevel(Palette palette, Change change) {
    for (Rgb& colour : palette) {
        for (std::uint8_t* level : {&colour.red, &colour.green, &colour.blue})
            *level = static_cast<std::uint8_t>(change(*level));
    }
    return palette;
}

}  // namespace

bool isPaletteFile(const NamedBlob& file) {
    return formatOfPalette(file) != PaletteFormat::None;
}

Result<Palette> decodePaletteFile(const NamedBlob& file) {
    return readPaletteAsItIs(file).map(inEightBits);
}

Result<Palette> paletteOfPicture(const NamedBlob& file) {
    WW_TRY(const PngPicture picture, readPng(file.bytes.view(), file.name));
    if (picture.palette.empty())
        return fail(file.name, "is in true colour, so it has no palette; choose a picture of 256 indexed colours");
    return paletteOfColours(picture.palette, file.name).map(inEightBits);
}

Palette paletteAt(ByteView bytes, std::size_t offset, std::size_t stride) {
    Palette palette{};
    for (Rgb& colour : palette) {
        colour = {bytes[offset], bytes[offset + 1], bytes[offset + 2]};
        offset += stride;
    }
    return palette;
}

Palette inEightBits(Palette palette) {
    const auto fitsSixBits = [](Rgb colour) { return (colour.red | colour.green | colour.blue) <= kBrightestOnVga; };
    if (!std::ranges::all_of(palette, fitsSixBits))
        return palette;
    return withEachLevel(palette, [](int level) { return level * 255 / kBrightestOnVga; });
}

Palette asOnVga(Palette palette) {
    return withEachLevel(palette, [](int level) { return level / 4 * 255 / kBrightestOnVga; });
}

}  // namespace ww
