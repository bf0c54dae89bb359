#include "formats/exchange/executable.h"

#include "formats/base/byte_io.h"
#include "formats/base/text.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kDosHeaderBytes = 32;
constexpr std::size_t kParagraphBytes = 16;
/// All that real mode can address.
constexpr std::size_t kMostDosProgramBytes = std::size_t{1} << 20;

/// LZEXE's stream: words of flags, lowest bit first, among the bytes that they describe. Past the end it gives zeros.
class LzexeStream {
public:
    explicit LzexeStream(ByteReader in) : m_in(std::move(in)) { loadFlags(); }

    std::size_t byte() {
        const auto value = m_in.u8();
        m_hasRunOut = m_hasRunOut || !value;
        return value.value_or(0);
    }

    /// The next word comes as soon as one is used up, before the bytes that its last flag describes.
    std::size_t flag() {
        const std::size_t bit = m_flags & 1;
        m_flags >>= 1;
        if (--m_flagsLeft == 0)
            loadFlags();
        return bit;
    }

    [[nodiscard]] bool hasRunOut() const { return m_hasRunOut; }
    [[nodiscard]] Failure damage(std::string_view cause) const {
        return m_in.errorAt(m_in.offset(), fmt::format("the packed program is damaged: {}", cause));
    }

private:
    void loadFlags() {
        m_flags = byte();
        m_flags |= byte() << 8;
        m_flagsLeft = 16;
    }

    ByteReader m_in;
    std::size_t m_flags = 0;
    int m_flagsLeft = 0;
    bool m_hasRunOut = false;
};

struct LzexeCopy {
    std::size_t distance = 0;
    std::size_t length = 0;  ///< 0 for the mark between two segments.
};

/// Empty at the mark that ends the stream.
std::optional<LzexeCopy> readLzexeCopy(LzexeStream& in) {
    if (in.flag() == 0) {
        std::size_t length = 2 + 2 * in.flag();
        length += in.flag();
        return LzexeCopy{0x100 - in.byte(), length};
    }
    const std::size_t low = in.byte();
    const std::size_t high = in.byte();
    const std::size_t distance = 0x2000 - (high >> 3 << 8 | low);
    if (const std::size_t length = high & 7; length != 0)
        return LzexeCopy{distance, length + 2};
    const std::size_t length = in.byte();
    return length == 0 ? std::nullopt : std::optional(LzexeCopy{distance, length == 1 ? 0 : length + 1});
}

Result<Bytes> expandLzexe(const NamedBlob& file) {
    constexpr std::size_t kHeaderSizeOffset = 8;
    const ByteView bytes = file.bytes.view();
    const std::size_t start = std::min(bytes.size(), wordAt(bytes, kHeaderSizeOffset) * kParagraphBytes);
    LzexeStream in(ByteReader(file.name, bytes.subspan(start), start));
    Bytes out;
    while (!in.hasRunOut()) {
        if (out.size() > kMostDosProgramBytes)
            return in.damage("it is larger than DOS could load");
        if (in.flag() == 1) {
            out.push_back(static_cast<std::uint8_t>(in.byte()));
            continue;
        }
        const auto copy = readLzexeCopy(in);
        if (in.hasRunOut())
            break;
        if (!copy)
            return out;
        if (copy->length > 0 && copy->distance > out.size())
            return in.damage("it repeats bytes from before its start");
        for (std::size_t copied = 0; copied < copy->length; ++copied)
            out.push_back(out[out.size() - copy->distance]);
    }
    return in.damage("it is cut short");
}

void blankWindowsResources(Bytes& bytes) {
    constexpr std::size_t kPointerOffset = 0x3C;
    constexpr std::size_t kHeaderBytes = 24;
    constexpr std::size_t kSectionBytes = 40;
    const std::size_t header = holdsRange(bytes, kPointerOffset, 4) ? numberAt(bytes, kPointerOffset, 4) : bytes.size();
    if (!holdsRange(bytes, header, kHeaderBytes) || !asText(bytes).substr(header).starts_with("PE"))
        return;
    std::size_t section = header + kHeaderBytes + wordAt(bytes, header + 20);
    for (int left = wordAt(bytes, header + 6); left > 0 && holdsRange(bytes, section, kSectionBytes); --left) {
        const std::size_t length = numberAt(bytes, section + 16, 4);
        const std::size_t start = numberAt(bytes, section + 20, 4);
        if (asText(bytes).substr(section).starts_with(".rsrc") && holdsRange(bytes, start, length)) {
            std::fill_n(bytes.begin() + static_cast<std::ptrdiff_t>(start), length, 0);
            return;
        }
        section += kSectionBytes;
    }
}

/// Packers sign the start of a file. Empty if none has.
std::string_view otherPackerOf(ByteView bytes) {
    constexpr std::size_t kSignedBytes = 1024;
    const std::string start = upperCased(asText(bytes).substr(0, kSignedBytes));
    if (start.find("UPX!") != std::string::npos || start.find("UPX0") != std::string::npos)
        return "UPX";
    return start.find("PKLITE") != std::string::npos ? "PKLITE" : "";
}

}  // namespace

bool isExecutable(ByteView bytes) {
    const std::string_view text = asText(bytes);
    return bytes.size() >= kDosHeaderBytes && (text.starts_with("MZ") || text.starts_with("\177ELF"));
}

Result<Bytes> dataOfExecutable(const NamedBlob& file) {
    constexpr std::size_t kSignatureOffset = 28;
    const ByteView bytes = file.bytes.view();
    if (!isExecutable(bytes))
        return fail(file.name, "is not a program for DOS, Windows or Linux");
    if (const std::string_view signature = asText(bytes).substr(kSignatureOffset, 4);
        signature == "LZ91" || signature == "LZ09")
        return expandLzexe(file);
    if (const std::string_view packer = otherPackerOf(bytes); !packer.empty())
        return fail(file.name,
                    fmt::format("is packed with {}, which hides its palette; unpack a copy of it first", packer));
    Bytes data(bytes.begin(), bytes.end());
    blankWindowsResources(data);
    return data;
}

}  // namespace ww
