#include "formats/swap/sprite_codec.h"

#include "formats/base/byte_io.h"
#include "formats/base/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ww {
namespace {

constexpr std::size_t kColumnTableAt = 4;

struct SpriteRun {
    int column = 0;
    int top = 0;
    int bottom = 0;          ///< The row after its last.
    std::size_t pixels = 0;  ///< The offset of its first pixel.
};

/// Calls `visit` with each run of one column's list, and stops at the first fault.
template <typename Visit>
Result<> visitColumn(ByteView page, int column, std::size_t list, Visit visit) {
    int rows = 0;
    for (std::size_t at = list;; at += 6) {
        if (holdsRange(page, at, 2) && wordAt(page, at) == 0)
            return {};
        if (!holdsRange(page, at, 6))
            return failAtOffset("", std::min(at, page.size()), fmt::format("column {} runs off the page", column));
        SpriteRun run{column, wordAt(page, at + 4) / 2, wordAt(page, at) / 2};
        run.pixels = (wordAt(page, at + 2) + run.top) & 0xFFFF;
        rows += std::max(1, run.bottom - run.top);
        if (run.top > run.bottom || run.bottom > kMaxArtSize || rows > kMaxArtSize)
            return failAtOffset("", at,
                                fmt::format("column {} has a run from row {} to {}", column, run.top, run.bottom));
        if (!holdsRange(page, run.pixels, run.bottom - run.top))
            return failAtOffset("", at, fmt::format("column {} takes pixels from outside the page", column));
        visit(run);
    }
}

/// Where each stored column's list starts.
Result<std::vector<std::pair<int, std::size_t>>> readColumnTable(ByteView page) {
    if (page.size() < kColumnTableAt)
        return failAtOffset("", 0, "the page is too short for a sprite");
    const int first = wordAt(page, 0);
    const int last = wordAt(page, 2);
    // Some editors store a blank sprite as no columns at all.
    if (last >= kMaxArtSize || (first <= last && !holdsRange(page, kColumnTableAt, (last - first + 1) * 2)))
        return failAtOffset("", 0, fmt::format("columns {} to {} do not fit", first, last));
    std::vector<std::pair<int, std::size_t>> lists;
    for (int column = first; column <= last; ++column)
        lists.emplace_back(column, wordAt(page, kColumnTableAt + (column - first) * 2));
    return lists;
}

std::vector<SpriteRun> findRuns(const IndexedImage& image) {
    std::vector<SpriteRun> runs;
    for (int x = 0; x < image.width; ++x) {
        for (int y = 0; y < image.height; ++y) {
            if (!image.isOpaque(x, y))
                continue;
            if (y == 0 || !image.isOpaque(x, y - 1))
                runs.push_back({x, y});
            runs.back().bottom = y + 1;
        }
    }
    return runs;
}

}  // namespace

Result<int> measureSprite(ByteView page, int artSize) {
    WW_TRY(const auto lists, readColumnTable(page));
    int extent = lists.empty() ? 0 : lists.back().first + 1;
    std::set<std::size_t> seen;
    for (const auto& [column, list] : lists) {
        if (seen.insert(list).second)
            WW_CHECK(
                visitColumn(page, column, list, [&](const SpriteRun& run) { extent = std::max(extent, run.bottom); }));
    }
    while (artSize < extent)
        artSize *= 2;
    return artSize;
}

Result<IndexedImage> decodeSprite(ByteView page, int artSize) {
    WW_TRY(const int side, measureSprite(page, artSize));
    WW_TRY(const auto lists, readColumnTable(page));
    IndexedImage image = IndexedImage::transparent(side, side);
    for (const auto& [column, list] : lists) {
        WW_CHECK(visitColumn(page, column, list, [&](const SpriteRun& run) {
            for (int y = run.top; y < run.bottom; ++y)
                image.set(run.column, y, page[run.pixels + (y - run.top)]);
        }));
    }
    return image;
}

Result<Bytes> encodeSprite(const IndexedImage& image, SpriteColumns columns) {
    std::vector<SpriteRun> runs = findRuns(image);
    const int middle = image.width / 2 - 1;
    int first = runs.empty() ? middle : runs.front().column;
    int last = runs.empty() ? 0 : runs.back().column;
    if (columns == SpriteColumns::ToMiddle || runs.empty()) {
        first = std::max(0, std::min(first, middle - 1));
        last = std::max(last, middle);
    }

    const std::size_t poolAt = kColumnTableAt + (last - first + 1) * 2;
    Bytes pool;
    for (SpriteRun& run : runs) {
        run.pixels = poolAt + pool.size();
        for (int y = run.top; y < run.bottom; ++y)
            pool.push_back(image.at(run.column, y));
    }
    pool.resize(pool.size() + pool.size() % 2);

    Bytes page;
    Bytes lists;
    appendNumber(page, first, 2);
    appendNumber(page, last, 2);
    auto run = runs.begin();
    for (int column = first; column <= last; ++column) {
        appendNumber(page, poolAt + pool.size() + lists.size(), 2);
        for (; run != runs.end() && run->column == column; ++run) {
            appendNumber(lists, run->bottom * 2, 2);
            appendNumber(lists, run->pixels - run->top, 2);
            appendNumber(lists, run->top * 2, 2);
        }
        appendNumber(lists, 0, 2);
    }
    appendBytes(page, pool);
    appendBytes(page, lists);
    if (page.size() > 0xFFFF)
        return fail(fmt::format("the sprite needs {} bytes, and a page holds 65535", page.size()));
    return page;
}

}  // namespace ww
