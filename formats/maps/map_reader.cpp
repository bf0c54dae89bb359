#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/maps/map_codec.h"
#include "formats/maps/map_head.h"
#include "formats/maps/map_header.h"
#include "formats/maps/plane_codec.h"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace ww {
namespace {

constexpr int kSlotsOfTheGame = 60;

/// One attempt at the maps of a MAPHEAD.
class MapReader {
public:
    MapReader(const MapHead& head, NamedBlob file, bool carmack) : m_head(head), m_file(std::move(file)) {
        m_set.variant = head.variant;
        m_set.variant.carmack = carmack;
    }

    /// Fails only past a limit.
    [[nodiscard]] Result<> read() {
        WW_CHECK(readHeaders());
        m_set.stored.resize(m_head.offsets.size());
        for (const auto& [slot, header] : m_headers)
            readMap(slot, header);
        judgeExtraPlanes();
        keepSurroundings();
        return {};
    }

    [[nodiscard]] MapSet& set() { return m_set; }
    [[nodiscard]] ReadReport& report() { return m_report; }
    [[nodiscard]] std::size_t mapCount() const { return m_set.usedSlots().size(); }

private:
    Result<> readHeaders() {
        std::size_t expanded = 0;
        std::size_t stored = 0;
        for (int slot = 0; slot < std::ssize(m_head.offsets); ++slot) {
            const std::size_t offset = m_head.offsets[slot];
            if (offset == 0)
                continue;
            auto header = readMapHeader(m_file, offset, m_set.variant, slot);
            if (!header) {
                reportBadHeader(slot, header.error());
                continue;
            }
            expanded += header->cellCount() * header->planes.size() * sizeof(Code);
            for (const auto& extent : header->planes)
                stored += holdsRange(m_file.bytes.view(), extent.offset, extent.length) ? extent.length : 0;
            if (std::max(expanded, stored) > kMaxExpandedBytes)
                return failAtOffset(m_file.name, offset,
                                    fmt::format("the maps come to over the limit of {} bytes", kMaxExpandedBytes));
            m_headers.emplace(slot, std::move(*header));
        }
        return {};
    }

    /// No game looks past its last slot, so editors can leave anything there unnoticed.
    void reportBadHeader(int slot, const Error& error) {
        if (slot >= kSlotsOfTheGame && !m_headers.empty() && !m_headers.contains(slot - 1) && m_report.damage.empty())
            ++m_strayOffsets;
        else
            m_report.damage.push_back(error);
    }

    Result<Words> readPlane(int slot, const MapHeader& header, int plane, StoredMap& stored) const {
        if (!header.storesPlane(plane))
            return Words(header.cellCount());
        const auto [offset, length] = header.planes[plane];
        const PlanePlace place{m_file.name, fmt::format("map {} {}", slot, planeName(plane)), offset};
        if (!holdsRange(m_file.bytes.view(), offset, length))
            return failAtOffset(m_file.name, offset, place.what + " lies past the end of the file");
        stored.planes[plane] = m_file.bytes.slice(offset, length);
        return decodePlane(stored.planes[plane].view(), header.cellCount(), m_set.variant, place);
    }

    void readMap(int slot, const MapHeader& header) {
        StoredMap stored{header.nameField, std::vector<Blob>(header.planes.size())};
        Map map =
            Map::blank(decodeMapName(header.nameField.view()), header.width, header.height, m_set.variant.planeCount);
        for (int plane = 0; plane < map.planeCount(); ++plane) {
            auto cells = readPlane(slot, header, plane, stored);
            if (cells) {
                map.planes[plane].cells() = std::move(*cells);
                continue;
            }
            (plane < 2 ? m_report.damage : m_badExtraPlanes).push_back(cells.error());
            if (plane == 0)
                return;
        }
        if (map.planeCount() > 2 && header.sharesObjectPlane(2))
            ++m_sharedPlanes;
        m_set.set(slot, std::move(map));
        m_set.stored[slot] = std::move(stored);
    }

    /// The DOS game never loads a third plane. If no map of several has a readable one, its editor never wrote any.
    void judgeExtraPlanes() {
        if (m_set.variant.planeCount == 3 && mapCount() > 1 && m_badExtraPlanes.size() == mapCount())
            m_report.notes.push_back(m_file.name + " has no readable third plane in any map; they read as zeros.");
        else
            m_report.damage.insert(m_report.damage.end(), m_badExtraPlanes.begin(), m_badExtraPlanes.end());
        if (m_sharedPlanes > 0)
            m_report.notes.push_back(fmt::format(
                "{}: the third plane shares the second's pointer in {}, as ChaosEdit saves it; it reads as zeros.",
                m_file.name, counted(m_sharedPlanes, "map")));
        if (m_strayOffsets > 0)
            m_report.notes.push_back(fmt::format("{} past the game's last held stray numbers, read as empty.",
                                                 counted(m_strayOffsets, "slot")));
    }

    void keepSurroundings() {
        const ByteView bytes = m_file.bytes.view();
        std::size_t first = bytes.size();
        std::size_t end = 0;
        const auto cover = [&](std::size_t offset, std::size_t length) {
            first = std::min(first, offset);
            end = std::max(end, offset + length);
        };
        for (const auto& [slot, header] : m_headers) {
            cover(m_head.offsets[slot], mapHeaderBytes(m_set.variant));
            for (int plane = 0; plane < std::ssize(header.planes); ++plane) {
                const auto [offset, length] = header.planes[plane];
                if (header.storesPlane(plane) && holdsRange(bytes, offset, length))
                    cover(offset, length);
            }
        }
        if (asText(bytes.subspan(end)).starts_with(kIdMark))
            end += kIdMark.size();
        if (m_report.damage.empty()) {
            m_set.variant.signature = m_file.bytes.slice(0, first);
            m_set.variant.trailer = m_file.bytes.slice(end, bytes.size() - end);
        }
    }

    const MapHead& m_head;
    NamedBlob m_file;
    MapSet m_set;
    ReadReport m_report;
    std::map<int, MapHeader> m_headers;
    std::vector<Error> m_badExtraPlanes;
    std::size_t m_sharedPlanes = 0;
    std::size_t m_strayOffsets = 0;
};

/// What sending a binary file as text does to it: each CR LF stands for `original`.
struct TextConversion {
    std::string_view original;
    std::string_view description;
};

constexpr std::array<TextConversion, 2> kTextConversions{{
    {"", "were inserted"},
    {"\n", "replaced its line feeds"},
}};

constexpr std::string_view kLineBreak = "\r\n";

Blob withConversionUndone(std::string_view text, const TextConversion& conversion) {
    Bytes undone;
    for (auto at = text.find(kLineBreak); at != std::string_view::npos; at = text.find(kLineBreak)) {
        appendBytes(undone, asBytes(text.substr(0, at)));
        appendBytes(undone, asBytes(conversion.original));
        text.remove_prefix(at + kLineBreak.size());
    }
    appendBytes(undone, asBytes(text));
    return Blob(std::move(undone));
}

/// The file as it was before a text conversion, if undoing one puts more headers where MAPHEAD says.
NamedBlob repairedIfConverted(const MapHead& head, const NamedBlob& maps, ReadReport& report) {
    const int asFound = countSoundHeaders(head, maps);
    const std::string_view text = asText(maps.bytes.view());
    if (asFound == head.usedSlotCount() || text.size() > kMaxExpandedBytes / 4)
        return maps;
    for (const TextConversion& conversion : kTextConversions) {
        NamedBlob repaired{maps.name, withConversionUndone(text, conversion)};
        if (countSoundHeaders(head, repaired) <= asFound)
            continue;
        const auto breaks = (text.size() - repaired.bytes.size()) / (kLineBreak.size() - conversion.original.size());
        report.damage.push_back(
            {.file = maps.name,
             .cause = fmt::format("the file is damaged: it was converted as text and {} line breaks (CR LF) {}, so its "
                                  "maps lie later than MAPHEAD says",
                                  breaks, conversion.description),
             .offset = text.find(kLineBreak)});
        return repaired;
    }
    return maps;
}

}  // namespace

Result<MapSet> readMapSet(const NamedBlob& head, const NamedBlob& maps, bool carmack, ReadReport& report) {
    WW_TRY(const MapHead index, readMapHead(head, maps));
    const NamedBlob file = repairedIfConverted(index, maps, report);

    auto reader = std::make_unique<MapReader>(index, file, carmack);
    WW_CHECK(reader->read());
    if (reader->mapCount() == 0) {
        const Error firstDamage = reader->report().damage.front();
        reader = std::make_unique<MapReader>(index, file, !carmack);
        WW_CHECK(reader->read());
        if (reader->mapCount() == 0)
            return Failure(firstDamage);
        report.notes.push_back(fmt::format("{} is stored {} Carmack compression, despite its name.", maps.name,
                                           carmack ? "without" : "with"));
    }
    const ReadReport& found = reader->report();
    report.notes.insert(report.notes.end(), found.notes.begin(), found.notes.end());
    const auto inside =
        std::ranges::count_if(index.offsets, [&](auto offset) { return offset > 0 && offset < file.bytes.size(); });
    if (!found.damage.empty() && std::cmp_greater(inside, 2 * reader->mapCount() + 1))
        report.damage.push_back(
            {head.name,
             fmt::format("most of its maps are not where it says; it may belong to another version of {}", maps.name)});
    report.damage.insert(report.damage.end(), found.damage.begin(), found.damage.end());
    return std::move(reader->set());
}

}  // namespace ww
