#include "formats/exchange/png.h"

#include "formats/base/nearest_colour.h"
#include "formats/exchange/other_pictures.h"

#include <fmt/format.h>
#include <png.h>

#include <csetjmp>
#include <cstring>
#include <unordered_map>

namespace ww {

namespace {

using Rgba = std::array<std::uint8_t, 4>;

/// A file's pixels as libpng gives them: an index each if it has a palette, and otherwise Rgba.
class PngReader {
public:
    explicit PngReader(ByteView bytes)
        : m_left(bytes),
          m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          m_info(png_create_info_struct(m_png)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }

    /// libpng reports errors by a long jump to here, so nothing with a destructor may be in scope as it is called.
    bool read() {
        if (m_info == nullptr)
            return false;
        if (setjmp(png_jmpbuf(m_png)) != 0)
            return false;
        png_set_read_fn(m_png, this, onRead);
        // Passes over texts and profiles, for which libpng would set aside as much memory as they claim.
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(m_png, m_info);
        width = static_cast<int>(png_get_image_width(m_png, m_info));
        height = static_cast<int>(png_get_image_height(m_png, m_info));
        if (width > kMaxPngSize || height > kMaxPngSize) {
            problem =
                fmt::format("the picture is {0}x{1}, and at most {2}x{2} can be read", width, height, kMaxPngSize);
            return false;
        }
        chooseLayout();
        const int passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        const std::size_t rowBytes = png_get_rowbytes(m_png, m_info);
        samples.resize(rowBytes * height);
        for (int row = 0; row < passes * height; ++row)
            png_read_row(m_png, &samples[row % height * rowBytes], nullptr);
        return true;
    }

    int width = 0;
    int height = 0;
    std::vector<Rgba> colours;
    std::vector<Rgb> palette;
    Bytes samples;
    std::string problem = "out of memory";

private:
    void chooseLayout() {
        if (png_get_color_type(m_png, m_info) != PNG_COLOR_TYPE_PALETTE) {
            png_set_expand(m_png);
            png_set_scale_16(m_png);
            png_set_gray_to_rgb(m_png);
            png_set_add_alpha(m_png, 255, PNG_FILLER_AFTER);
            return;
        }
        png_set_packing(m_png);
        png_color* entries = nullptr;
        png_byte* alphas = nullptr;
        int entryCount = 0;
        int alphaCount = 0;
        png_get_PLTE(m_png, m_info, &entries, &entryCount);
        png_get_tRNS(m_png, m_info, &alphas, &alphaCount, nullptr);
        colours.assign(256, {0, 0, 0, 255});
        for (int i = 0; i < entryCount; ++i) {
            colours[i] = {entries[i].red, entries[i].green, entries[i].blue,
                          i < alphaCount ? alphas[i] : png_byte{255}};
            palette.push_back({entries[i].red, entries[i].green, entries[i].blue});
        }
    }

    static void onRead(png_struct* png, png_byte* out, std::size_t count) {
        ByteView& left = static_cast<PngReader*>(png_get_io_ptr(png))->m_left;
        if (count > left.size())
            png_error(png, "the file is cut short");
        std::memcpy(out, left.data(), count);
        left = left.subspan(count);
    }
    static void onError(png_struct* png, const char* message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->problem = fmt::format("damaged PNG: {}", message);
        png_longjmp(png, 1);
    }
    static void onWarning(png_struct* /*png*/, const char* /*message*/) {}

    ByteView m_left;
    png_struct* m_png;
    png_info* m_info;
};

}  // namespace

Result<int> markTransparentPixels(const IndexedImage& image, Bytes& indices) {
    std::array<bool, 256> used{};
    for (std::size_t at = 0; at < indices.size(); ++at)
        used[indices[at]] |= image.mask[at] != 0;
    int spare = 255;
    while (spare >= 0 && used[spare])
        --spare;
    if (spare < 0)
        return fail("the picture uses all 256 colours, which leaves none to be transparent");
    for (std::size_t at = 0; at < indices.size(); ++at) {
        if (image.mask[at] == 0)
            indices[at] = static_cast<std::uint8_t>(spare);
    }
    return spare;
}

Result<Bytes> encodePng(const IndexedImage& image, const Palette& palette) {
    std::array<Rgba, 256> colours{};
    std::ranges::transform(palette, colours.begin(), [](Rgb c) { return Rgba{c.red, c.green, c.blue, 255}; });
    Bytes indices = image.pixels;
    if (std::ranges::count(image.mask, 0) > 0) {
        WW_TRY(const int spare, markTransparentPixels(image, indices));
        colours[spare].back() = 0;
    }
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(image.width),
                     .height = static_cast<png_uint_32>(image.height),
                     .format = PNG_FORMAT_RGBA_COLORMAP,
                     .colormap_entries = 256};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    Bytes file(size);
    if (indices.empty() || png_image_write_to_memory(&header, file.data(), &size, 0, indices.data(), 0, &colours) == 0)
        return fail(fmt::format("a picture of {}x{} cannot be made into a PNG", image.width, image.height));
    file.resize(size);
    return file;
}

Result<PngPicture> readPng(ByteView bytes, const std::string& fileName) {
    constexpr std::size_t kSignatureBytes = 8;
    if (isOtherPicture(bytes))
        return readOtherPicture(bytes, fileName);
    if (bytes.size() < kSignatureBytes || png_sig_cmp(bytes.data(), 0, kSignatureBytes) != 0)
        return fail(fileName, "this is not a PNG, BMP, GIF or PCX file");
    PngReader file(bytes);
    if (!file.read())
        return fail(fileName, file.problem);

    PngPicture picture{file.width, file.height,
                       std::vector<PngPixel>(static_cast<std::size_t>(file.width) * file.height)};
    const bool isIndexed = !file.colours.empty();
    for (std::size_t at = 0; at < picture.pixels.size(); ++at) {
        const std::uint8_t* const rgba = isIndexed ? file.colours[file.samples[at]].data() : &file.samples[4 * at];
        picture.pixels[at] = {{rgba[0], rgba[1], rgba[2]}, rgba[3]};
    }
    if (isIndexed)
        picture.indices = std::move(file.samples);
    picture.palette = std::move(file.palette);
    return picture;
}

bool isSameOnVga(Rgb a, Rgb b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) <= 3;
}

void clearKeyColour(PngPicture& picture) {
    if (!std::ranges::all_of(picture.pixels, &PngPixel::isOpaque))
        return;
    for (PngPixel& pixel : picture.pixels)
        pixel.alpha = isSameOnVga(pixel.colour, kKeyColour) ? 0 : pixel.alpha;
}

DecodedPng matchToPalette(const PngPicture& picture, const Palette& palette) {
    DecodedPng result{.image = IndexedImage::transparent(picture.width, picture.height),
                      .indexed = !picture.indices.empty()};
    std::unordered_map<int, std::uint8_t> nearest;
    for (std::size_t at = 0; at < picture.pixels.size(); ++at) {
        if (!picture.pixels[at].isOpaque())
            continue;
        const Rgb colour = picture.pixels[at].colour;
        std::uint8_t index = result.indexed ? picture.indices[at] : 0;
        if (!result.indexed || !isSameOnVga(palette[index], colour)) {
            const auto [known, isNew] = nearest.try_emplace(colour.red << 16 | colour.green << 8 | colour.blue);
            if (isNew)
                known->second = nearestColour(palette, colour);
            index = known->second;
            result.recoloured += isSameOnVga(palette[index], colour) ? 0 : 1;
        }
        result.image.pixels[at] = index;
        result.image.mask[at] = 1;
    }
    if (std::ranges::count(result.image.mask, 0) == 0)
        result.image.mask.clear();
    return result;
}

}  // namespace ww
