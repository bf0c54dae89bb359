#include "formats/swap/swap_codec.h"

#include "formats/base/byte_io.h"
#include "formats/base/limits.h"
#include "formats/swap/sound_pages.h"
#include "formats/swap/sprite_codec.h"

#include <fmt/format.h>

#include <map>

namespace ww {
namespace {

constexpr std::size_t kDirectoryAt = 6;
constexpr std::size_t kSectorBytes = 512;

struct SwapPage {
    std::size_t offset = 0;
    Blob bytes;
};

/// A length has 16 bits, too few for a wall of 256x256. The ports go by the distance to the next page instead.
std::size_t fullPageLength(std::size_t length, std::size_t offset, std::size_t nextOffset) {
    if (nextOffset < offset + length)
        return length;
    const std::size_t spare = nextOffset - offset - length;
    const std::size_t full = length + (spare & ~std::size_t{0xFFFF});
    return (spare & 0xFFFF) < kSectorBytes && wallSide(full) ? full : length;
}

Result<std::vector<SwapPage>> readPages(const NamedBlob& file, std::size_t count, ReadReport& report) {
    const ByteView bytes = file.bytes.view();
    std::vector<SwapPage> pages(count);
    std::vector<Error> damage;
    std::size_t total = 0;
    std::size_t nextOffset = bytes.size();
    for (std::size_t page = count; page-- > 0;) {
        const std::size_t offset = numberAt(bytes, kDirectoryAt + page * 4, 4);
        if (offset == 0)
            continue;
        const std::size_t length =
            fullPageLength(wordAt(bytes, kDirectoryAt + count * 4 + page * 2), offset, nextOffset);
        if (holdsRange(bytes, offset, length)) {
            pages[page] = {offset, file.bytes.slice(offset, length)};
            nextOffset = offset;
            total += length;
        } else if (length > 0) {
            damage.push_back(failAtOffset(file.name, kDirectoryAt + page * 4,
                                          fmt::format("page {} ({} bytes at {:#x}) lies past the end of the file", page,
                                                      length, offset))
                                 .value());
        }
    }
    if (total > kMaxSetBytes)
        return fail(file.name, fmt::format("its pages come to {} bytes, over the limit of {}", total, kMaxSetBytes));
    report.damage.insert(report.damage.end(), damage.rbegin(), damage.rend());
    return pages;
}

/// The side of most walls, or 0 if there are none.
int usualWallSide(const std::vector<Blob>& wallPages) {
    std::map<int, int> counts{{0, 0}};
    for (const Blob& page : wallPages) {
        if (const auto side = wallSide(page.size()))
            ++counts[*side];
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Finds the size of the art. A page that holds no picture loses nothing by being kept, so it is only noted.
void surveyArt(SwapFile& swap, const std::vector<SwapPage>& pages, const std::string& fileName, ReadReport& report) {
    const int wallSize = usualWallSide(swap.wallPages);
    swap.artSize = wallSize >= kOriginalArtSize ? wallSize : kOriginalArtSize;
    std::vector<Error> unreadable;
    for (int page = 0; page < swap.wallCount(); ++page) {
        const std::size_t size = swap.wallPages[page].size();
        if (size > 0 && !wallSide(size) && std::ssize(swap.wallPages[page]) < swap.artSize * swap.artSize)
            unreadable.push_back({fileName, fmt::format("wall {} has only {} bytes", page, size), pages[page].offset});
    }
    for (int index = 0; index < swap.spriteCount(); ++index) {
        const SwapPage& page = pages[swap.wallCount() + index];
        if (page.bytes.empty())
            continue;
        const auto side = measureSprite(page.bytes.view(), swap.artSize);
        if (!side)
            unreadable.push_back({fileName, fmt::format("in sprite {}, {}", index, side.error().cause),
                                  page.offset + side.error().offset.value_or(0)});
        else if (wallSize == 0)
            swap.artSize = *side;
    }
    if (!unreadable.empty())
        report.notes.push_back(fmt::format("{}. Pages that cannot be shown ({} in all) are kept as they are.",
                                           unreadable.front().describe(), unreadable.size()));
}

}  // namespace

Result<SwapFile> readSwap(const NamedBlob& file, ReadReport& report) {
    const ByteView bytes = file.bytes.view();
    if (bytes.size() < kDirectoryAt)
        return failAtOffset(file.name, bytes.size(), "the file ends inside its header");
    const std::size_t count = wordAt(bytes, 0);
    const std::size_t firstSprite = wordAt(bytes, 2);
    const std::size_t firstSound = wordAt(bytes, 4);
    if (count > kMaxChunks)
        return failAtOffset(file.name, 0, fmt::format("{} pages are over the limit of {}", count, kMaxChunks));
    if (count == 0 || firstSprite > firstSound || firstSound > count)
        return failAtOffset(file.name, 2,
                            fmt::format("sprites from page {} and sounds from page {} do not fit {} pages", firstSprite,
                                        firstSound, count));
    if (!holdsRange(bytes, kDirectoryAt, count * 6))
        return failAtOffset(file.name, bytes.size(), fmt::format("the file ends inside its list of {} pages", count));

    WW_TRY(const auto pages, readPages(file, count, report));
    SwapFile swap{.padsEnd = bytes.size() % kSectorBytes == 0};
    for (std::size_t page = 0; page < count; ++page) {
        auto& section = page < firstSprite  ? swap.wallPages
                        : page < firstSound ? swap.spritePages
                                            : swap.storedSoundPages;
        section.push_back(pages[page].bytes);
        if (pages[page].offset % kSectorBytes != 0)
            swap.pageAlignment = 1;
    }
    auto sounds = joinSoundPages(swap.storedSoundPages);
    if (!sounds)
        return failAtOffset(file.name, pages.back().offset, sounds.error().cause);
    swap.sounds = std::move(*sounds);
    surveyArt(swap, pages, file.name, report);
    return swap;
}

Result<Bytes> writeSwap(const SwapFile& swap) {
    std::vector<Blob> pages = swap.wallPages;
    pages.insert(pages.end(), swap.spritePages.begin(), swap.spritePages.end());
    const bool soundsAreAsRead = !swap.storedSoundPages.empty() && joinSoundPages(swap.storedSoundPages) == swap.sounds;
    const auto soundPages = soundsAreAsRead ? swap.storedSoundPages : splitIntoSoundPages(swap.sounds);
    pages.insert(pages.end(), soundPages.begin(), soundPages.end());
    if (pages.size() > kMaxChunks)
        return fail(fmt::format("{} pages are over the limit of {}", pages.size(), kMaxChunks));

    Bytes directory;
    Bytes lengths;
    appendNumber(directory, pages.size(), 2);
    appendNumber(directory, swap.wallPages.size(), 2);
    appendNumber(directory, swap.wallPages.size() + swap.spritePages.size(), 2);
    Bytes out(kDirectoryAt + pages.size() * 6);
    const auto alignment = static_cast<std::size_t>(std::max(1, swap.pageAlignment));
    const auto pad = [&] { out.resize((out.size() + alignment - 1) / alignment * alignment); };
    for (const Blob& page : pages) {
        if (!page.empty())
            pad();
        appendNumber(directory, page.empty() ? 0 : out.size(), 4);
        appendNumber(lengths, page.size(), 2);
        appendBytes(out, page.view());
    }
    if (swap.padsEnd)
        pad();
    appendBytes(directory, lengths);
    std::ranges::copy(directory, out.begin());
    return out;
}

}  // namespace ww
