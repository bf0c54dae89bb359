#include "formats/swap/sound_pages.h"

#include "formats/base/byte_io.h"
#include "formats/base/limits.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kSoundPageBytes = 4096;
constexpr std::size_t kSoundEntryBytes = 4;

struct SoundEntry {
    std::size_t firstPage = 0;
    std::size_t length = 0;
};

std::vector<SoundEntry> readSoundList(const std::vector<Blob>& pages) {
    const ByteView list = pages.back().view();
    const std::size_t listPage = pages.size() - 1;
    std::vector<SoundEntry> entries;
    for (std::size_t at = 0; holdsRange(list, at, kSoundEntryBytes); at += kSoundEntryBytes) {
        const SoundEntry entry{wordAt(list, at), wordAt(list, at + 2)};
        if (entry.firstPage > listPage || (entry.firstPage == listPage && entry.length > 0))
            break;
        entries.push_back(entry);
    }

    // A length holds only its low 16 bits. The pages up to the next sound tell the rest.
    std::vector<std::size_t> bytesBefore{0};
    for (const Blob& page : pages)
        bytesBefore.push_back(bytesBefore.back() + page.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        SoundEntry& entry = entries[index];
        const std::size_t next = index + 1 < entries.size() ? entries[index + 1].firstPage : listPage;
        const std::size_t room = next > entry.firstPage ? bytesBefore[next] - bytesBefore[entry.firstPage] : 0;
        // Shareware 1.0 ends its list with an unused entry of zeros, which is no sound as long as all the others.
        if (room > 0xFFFF && (index == 0 || entry.firstPage >= entries[index - 1].firstPage))
            entry.length += (room - entry.length) & ~std::size_t{0xFFFF};
    }
    return entries;
}

}  // namespace

Result<std::vector<DigitizedSound>> joinSoundPages(const std::vector<Blob>& pages) {
    std::vector<DigitizedSound> sounds;
    std::size_t total = 0;
    const auto entries = pages.empty() ? std::vector<SoundEntry>() : readSoundList(pages);
    for (const SoundEntry& entry : entries)
        total += entry.length;
    if (total > kMaxExpandedBytes)
        return fail(fmt::format("the sounds come to {} bytes, over the limit of {}", total, kMaxExpandedBytes));

    for (const auto& [firstPage, length] : entries) {
        Bytes samples;
        for (std::size_t page = firstPage; samples.size() < length && page + 1 < pages.size() && !pages[page].empty();
             ++page)
            appendBytes(samples, pages[page].view().first(std::min(pages[page].size(), length - samples.size())));
        const int absentLength = samples.empty() ? static_cast<int>(length & 0xFFFF) : 0;
        sounds.push_back({Blob(std::move(samples)), absentLength});
    }
    return sounds;
}

std::vector<Blob> splitIntoSoundPages(const std::vector<DigitizedSound>& sounds) {
    std::vector<Blob> pages;
    Bytes list;
    for (const auto& [samples, absentLength] : sounds) {
        const std::size_t length = samples.empty() ? absentLength : samples.size();
        appendNumber(list, pages.size(), 2);
        appendNumber(list, length, 2);
        for (std::size_t at = 0; at < length; at += kSoundPageBytes)
            pages.push_back(samples.empty() ? Blob() : samples.slice(at, std::min(kSoundPageBytes, length - at)));
    }
    pages.emplace_back(std::move(list));
    return pages;
}

}  // namespace ww
