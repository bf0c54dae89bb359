// A wall is a column of texels but the image is stored in rows. So walls are painted in blocks of 16x16: one byte
// shuffle stretches each column, the block is transposed in registers, and its rows are stored whole. Sprites have one
// scale throughout, so each of their rows is stretched once and then blended into all the rows that it covers.
#include "engine/render/painters.h"

#include <algorithm>
#include <cstring>
#include <limits>

// Unoptimized, GCC cannot compile Highway's x86 prefetch. This gives its built-in one, which is the same instruction.
#ifdef __GNUC__
#define HWY_DISABLE_CACHE_CONTROL
#endif

// Wider vectors than AVX2's would go unused.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/tuned_painter.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ww::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void paintWallBlocks(const ViewPlan& plan, Canvas canvas, TunedPainter::Memory& /*memory*/) {
    paintWallsPlainly(plan, canvas);
}

void paintSpriteRows(const ViewPlan& plan, const Billboard& sprite, Canvas canvas, TunedPainter::Memory& /*memory*/) {
    paintSpritePlainly(plan, sprite, canvas);
}

#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr int kBlock = 16;
constexpr int kCacheLine = 64;
constexpr hn::Full128<std::uint8_t> kBytes;
constexpr hn::Full128<std::uint16_t> kWords;
using ByteVector = hn::Vec<decltype(kBytes)>;
using Strip = TunedPainter::Strip;

/// The last block of a row or column overlaps the one before, so that none is partial.
HWY_INLINE int blockStart(int wanted, int limit) {
    return std::min(wanted, limit - kBlock);
}

/// Writes one column's strip. One whose texels are smaller than pixels is resampled, so that 16 rows never span more
/// than 16 texels.
HWY_INLINE void writeStrip(const ViewPlan& plan, const WallColumn& wall, int length, std::uint8_t* lower) {
    std::uint8_t* const upper = lower + length + kBlock;
    if (wall.step >= kTexelStep) {
        for (int row = 0; row < length; ++row) {
            lower[row] = wall.middle[wall.texelAt(row)];
            upper[row] = wall.middle[-1 - wall.texelAt(row)];
        }
    } else {
        const ByteVector backwards = hn::Sub(hn::Set(kBytes, kBlock - 1), hn::Iota(kBytes, 0));
        int texel = 0;
        for (; texel + kBlock <= length; texel += kBlock) {
            hn::StoreU(hn::LoadU(kBytes, wall.middle + texel), kBytes, lower + texel);
            const ByteVector above = hn::LoadU(kBytes, wall.middle - texel - kBlock);
            hn::StoreU(hn::TableLookupBytes(above, backwards), kBytes, upper + texel);
        }
        for (; texel < length; ++texel) {
            lower[texel] = wall.middle[texel];
            upper[texel] = wall.middle[-1 - texel];
        }
    }
    hn::StoreU(hn::Set(kBytes, plan.floor), kBytes, lower + length);
    hn::StoreU(hn::Set(kBytes, plan.ceiling), kBytes, upper + length);
}

void prepareStrips(const ViewPlan& plan, TunedPainter::Memory& memory) {
    const int width = static_cast<int>(plan.columns.size());
    memory.strips.resize(plan.columns.size());
    std::uint32_t used = 0;
    for (int x = 0; x < width; ++x) {
        const WallColumn& wall = plan.columns[x];
        const bool resampled = wall.step >= kTexelStep;
        const auto length = static_cast<std::uint16_t>(resampled ? wall.rows() : wall.halfTexels);
        const auto step = static_cast<std::uint16_t>(std::min(wall.step, kTexelStep - 1));
        if (x > 0 && !resampled && plan.columns[x - 1].middle == wall.middle && plan.columns[x - 1].step < kTexelStep) {
            memory.strips[x] = {memory.strips[x - 1].offset, length, step};
            continue;
        }
        memory.strips[x] = {used, length, step};
        used += 2 * (length + kBlock);
        if (memory.texels.size() < used)
            memory.texels.resize(2 * std::size_t{used});
        writeStrip(plan, wall, length, &memory.texels[memory.strips[x].offset]);
    }
    memory.groupRows.clear();
    for (int x = 0; x < width; x += kBlock) {
        WallColumn tallest{.step = std::numeric_limits<std::uint16_t>::max()};
        for (const Strip& strip : std::span(memory.strips).subspan(blockStart(x, width), kBlock)) {
            tallest.halfTexels = std::max<int>(tallest.halfTexels, strip.length);
            tallest.step = std::min<std::uint32_t>(tallest.step, strip.step);
        }
        memory.groupRows.push_back(tallest.rows());
    }
}

// Sixteen pixels below the horizon and the sixteen that mirror them. Shuffles keep within 16 bytes, so one AVX2 vector
// holds both.
#if HWY_TARGET == HWY_AVX2
constexpr hn::Full256<std::uint8_t> kBothSides;
using BothSides = hn::Vec<decltype(kBothSides)>;

HWY_INLINE BothSides stretch(const std::uint8_t* lower, const std::uint8_t* upper, ByteVector indices) {
    return hn::TableLookupBytes(hn::Combine(kBothSides, hn::LoadU(kBytes, upper), hn::LoadU(kBytes, lower)),
                                hn::Combine(kBothSides, indices, indices));
}

HWY_INLINE void interleave(BothSides a, BothSides b, BothSides* out) {
    out[0] = hn::InterleaveLower(kBothSides, a, b);
    out[1] = hn::InterleaveUpper(kBothSides, a, b);
}

HWY_INLINE void store(BothSides pixels, std::uint8_t* below, std::uint8_t* above) {
    hn::StoreU(hn::LowerHalf(pixels), kBytes, below);
    hn::StoreU(hn::UpperHalf(kBytes, pixels), kBytes, above);
}
#else
struct BothSides {
    ByteVector lower;
    ByteVector upper;
};

HWY_INLINE BothSides stretch(const std::uint8_t* lower, const std::uint8_t* upper, ByteVector indices) {
    return {hn::TableLookupBytes(hn::LoadU(kBytes, lower), indices),
            hn::TableLookupBytes(hn::LoadU(kBytes, upper), indices)};
}

HWY_INLINE void interleave(BothSides a, BothSides b, BothSides* out) {
    out[0] = {hn::InterleaveLower(kBytes, a.lower, b.lower), hn::InterleaveLower(kBytes, a.upper, b.upper)};
    out[1] = {hn::InterleaveUpper(kBytes, a.lower, b.lower), hn::InterleaveUpper(kBytes, a.upper, b.upper)};
}

HWY_INLINE void store(BothSides pixels, std::uint8_t* below, std::uint8_t* above) {
    hn::StoreU(pixels.lower, kBytes, below);
    hn::StoreU(pixels.upper, kBytes, above);
}
#endif

/// Four of these shuffles transpose a block.
HWY_INLINE void riffle(const BothSides* in, BothSides* out) {
    HWY_UNROLL(8)
    for (int i = 0; i < kBlock / 2; ++i)
        interleave(in[i], in[i + kBlock / 2], out + 2 * i);
}

HWY_INLINE void storeTransposed(const BothSides* columns, std::uint8_t* below, std::uint8_t* above,
                                std::ptrdiff_t stride) {
    BothSides odd[kBlock];
    BothSides even[kBlock];
    riffle(columns, odd);
    riffle(odd, even);
    riffle(even, odd);
    riffle(odd, even);
    HWY_UNROLL(16)
    for (int row = 0; row < kBlock; ++row)
        store(even[row], below + row * stride, above - row * stride);
}

HWY_INLINE void fillBlock(std::uint8_t colour, std::uint8_t* out, std::ptrdiff_t stride) {
    HWY_UNROLL(16)
    for (int row = 0; row < kBlock; ++row)
        hn::StoreU(hn::Set(kBytes, colour), kBytes, out + row * stride);
}

/// Paints the two bands of 16 rows that begin `distance` rows above and below the horizon.
void paintBands(const ViewPlan& plan, Canvas canvas, const TunedPainter::Memory& memory, int distance) {
    const auto firstOdd = static_cast<std::uint16_t>(2 * distance + 1);
    const auto nearRows = hn::Add(hn::Set(kWords, firstOdd), hn::ShiftLeft<1>(hn::Iota(kWords, 0)));
    const auto farRows = hn::Add(nearRows, hn::Set(kWords, kBlock));
    std::uint8_t* const below = canvas.row(canvas.height / 2 + distance);
    std::uint8_t* const above = canvas.row(canvas.height / 2 - 1 - distance);
    const std::uint8_t* const texels = memory.texels.data();
    for (int group = 0; group * kBlock < canvas.width; ++group) {
        const int x = blockStart(group * kBlock, canvas.width);
        // Processors follow fewer than 32 rows by themselves. Each block asks ahead for a quarter of them.
        const int ahead = std::min(x + 2 * kCacheLine, canvas.width - 1);
        for (int row = group % 4; row < kBlock; row += 4) {
            hwy::Prefetch(below + row * canvas.stride + ahead);
            hwy::Prefetch(above - row * canvas.stride + ahead);
        }
        if (distance >= memory.groupRows[group]) {
            fillBlock(plan.floor, below + x, canvas.stride);
            fillBlock(plan.ceiling, above + x, -canvas.stride);
            continue;
        }
        BothSides columns[kBlock];
        const Strip* const strips = &memory.strips[x];
        for (int column = 0; column < kBlock; ++column) {
            const Strip strip = strips[column];
            const auto step = hn::Set(kWords, strip.step);
            const auto nearTexels = hn::BitCast(kBytes, hn::ShiftRight<1>(hn::MulHigh(nearRows, step)));
            const auto farTexels = hn::BitCast(kBytes, hn::ShiftRight<1>(hn::MulHigh(farRows, step)));
            const ByteVector wanted = hn::ConcatEven(kBytes, farTexels, nearTexels);
            const ByteVector indices = hn::Sub(wanted, hn::TableLookupBytes(wanted, hn::Zero(kBytes)));
            const std::uint32_t first =
                std::min<std::uint32_t>(std::uint32_t{firstOdd} * strip.step >> 17, strip.length);
            const std::uint8_t* const window = texels + strip.offset + first;
            columns[column] = stretch(window, window + strip.length + kBlock, indices);
        }
        storeTransposed(columns, below + x, above + x, canvas.stride);
    }
}

void paintWallBlocks(const ViewPlan& plan, Canvas canvas, TunedPainter::Memory& memory) {
    const int horizon = canvas.height / 2;
    if (canvas.width < kBlock || horizon < kBlock) {
        paintWallsPlainly(plan, canvas);
        return;
    }
    prepareStrips(plan, memory);
    for (int distance = 0; distance < horizon; distance += kBlock)
        paintBands(plan, canvas, memory, blockStart(distance, horizon));
    if (canvas.height % 2 != 0)
        paintWallsPlainly(plan, canvas, canvas.height - 1);
}

void paintSpriteRows(const ViewPlan& plan, const Billboard& sprite, Canvas canvas, TunedPainter::Memory& memory) {
    const SpriteSpan across = sprite.across;
    const SpriteSpan down = sprite.down;
    const int width = across.end - across.begin;
    if (across.step > kTexelStep || width < kBlock) {
        paintSpritePlainly(plan, sprite, canvas);
        return;
    }
    // For each column, the low byte of its texel and whether it shows. Then padded copies of one row of the sprite.
    const Texture& texture = *sprite.texture;
    const int size = texture.size();
    memory.spriteBytes.resize(2 * static_cast<std::size_t>(width + size + kBlock));
    std::uint8_t* const texelOf = memory.spriteBytes.data();
    std::uint8_t* const shows = texelOf + width;
    std::uint8_t* const colours = shows + width;
    std::uint8_t* const opaque = colours + size + kBlock;
    const float* const depths = &plan.depths[across.begin];
    const float depth = sprite.depth;
    for (int x = 0; x < width; ++x) {
        texelOf[x] = static_cast<std::uint8_t>(across.texelAt(across.begin + x));
        shows[x] = depths[x] > depth ? 1 : 0;
    }
    const auto firstReaching = [](const SpriteSpan& span, int texel) {
        const std::int64_t ahead = std::int64_t{texel} * kTexelStep - span.first;
        return static_cast<int>(
            std::clamp<std::int64_t>((ahead + span.step - 1) / std::max(span.step, 1U), 0, span.end - span.begin));
    };

    for (int top = down.begin, bottom = 0; top < down.end; top = bottom) {
        const int row = down.texelAt(top);
        bottom = down.begin + firstReaching(down, row + 1);
        const Texture::Extent extent = texture.opaqueRows[row];
        if (extent.begin == extent.end)
            continue;
        std::memcpy(colours, &texture.image.pixels[texture.image.indexOf(0, row)], size);
        std::memcpy(opaque, &texture.image.mask[texture.image.indexOf(0, row)], size);
        for (int next = firstReaching(across, extent.begin), end = firstReaching(across, extent.end); next < end;
             next += kBlock) {
            const int x = blockStart(next, width);
            const int first = across.texelAt(across.begin + x);
            const auto indices = hn::Sub(hn::LoadU(kBytes, texelOf + x), hn::Set(kBytes, texelOf[x]));
            const auto solid = hn::TableLookupBytes(hn::LoadU(kBytes, opaque + first), indices);
            const auto hidden = hn::Eq(hn::And(solid, hn::LoadU(kBytes, shows + x)), hn::Zero(kBytes));
            if (hn::AllTrue(kBytes, hidden))
                continue;
            const auto stretched = hn::TableLookupBytes(hn::LoadU(kBytes, colours + first), indices);
            for (int y = top; y < bottom; ++y) {
                std::uint8_t* const out = canvas.row(y) + across.begin + x;
                hn::StoreU(hn::IfThenElse(hidden, hn::LoadU(kBytes, out), stretched), kBytes, out);
            }
        }
    }
}

#endif

}  // namespace ww::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ww {

HWY_EXPORT(paintWallBlocks);
HWY_EXPORT(paintSpriteRows);

void TunedPainter::paintWalls(const ViewPlan& plan, Canvas canvas) {
    HWY_DYNAMIC_DISPATCH(paintWallBlocks)(plan, canvas, m_memory);
}

void TunedPainter::paintSprite(const ViewPlan& plan, const Billboard& sprite, Canvas canvas) {
    HWY_DYNAMIC_DISPATCH(paintSpriteRows)(plan, sprite, canvas, m_memory);
}

}  // namespace ww
#endif
