#include "formats/exchange/gif.h"

#include "formats/exchange/png.h"

#include <gif_lib.h>

#include <cmath>
#include <memory>

namespace ww {
namespace {

int appendToGif(GifFileType* gif, const GifByteType* bytes, int count) {
    Bytes& out = *static_cast<Bytes*>(gif->UserData);
    out.insert(out.end(), bytes, bytes + count);
    return count;
}

bool putEndlessLoop(GifFileType* gif) {
    constexpr std::string_view kName = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
    return EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif, static_cast<int>(kName.size()), kName.data()) == GIF_OK &&
           EGifPutExtensionBlock(gif, static_cast<int>(kForEver.size()), kForEver.data()) == GIF_OK &&
           EGifPutExtensionTrailer(gif) == GIF_OK;
}

Result<> putGifFrame(GifFileType* gif, const IndexedImage& image, int hundredths) {
    GraphicsControlBlock control{DISPOSE_BACKGROUND, false, hundredths, NO_TRANSPARENT_COLOR};
    Bytes indices = image.pixels;
    if (!image.mask.empty()) {
        WW_TRY(control.TransparentColor, markTransparentPixels(image, indices));
    }
    std::array<GifByteType, 4> extension{};
    const auto length = static_cast<int>(EGifGCBToExtension(&control, extension.data()));
    if (EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, length, extension.data()) != GIF_OK ||
        EGifPutImageDesc(gif, 0, 0, image.width, image.height, false, nullptr) != GIF_OK ||
        EGifPutLine(gif, indices.data(), static_cast<int>(indices.size())) != GIF_OK)
        return fail("a frame cannot be made into a GIF");
    return {};
}

}  // namespace

Result<Bytes> encodeGif(const std::vector<GifFrame>& frames, const Palette& palette) {
    // Viewers slow down anything quicker.
    constexpr long kShortestHundredths = 2;
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(palette, colours.begin(), [](Rgb c) { return GifColorType{c.red, c.green, c.blue}; });
    const ColorMapObject table{static_cast<int>(colours.size()), 8, false, colours.data()};
    Bytes file;
    const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&file, appendToGif, nullptr), close);
    if (gif)
        EGifSetGifVersion(gif.get(), true);
    const IndexedImage& first = frames.front().image;
    if (!gif || EGifPutScreenDesc(gif.get(), first.width, first.height, 8, 0, &table) != GIF_OK ||
        !putEndlessLoop(gif.get()))
        return fail("the animation cannot be made into a GIF");
    double seconds = 0;
    long written = 0;
    for (const GifFrame& frame : frames) {
        seconds += frame.seconds;
        const long hundredths = std::max(std::lround(seconds * 100) - written, kShortestHundredths);
        WW_CHECK(putGifFrame(gif.get(), frame.image, static_cast<int>(hundredths)));
        written += hundredths;
    }
    gif.reset();  // Closing writes the last byte.
    return file;
}

}  // namespace ww
