#include "formats/exchange/capture.h"

#include "formats/base/byte_io.h"
#include "formats/base/text_file.h"
#include "formats/exchange/inflating.h"
#include "formats/exchange/midi.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kMaxCaptureBytes = std::size_t{16} << 20;
constexpr std::string_view kDroMark = "DBRAWOPL";
constexpr std::string_view kVgmMark = "Vgm ";
constexpr std::string_view kGzipMark = "\x1F\x8B\x08";

void addWrite(Capture& capture, bool isFurther, std::uint8_t address, std::uint8_t value) {
    if (!isFurther)
        capture.writes.push_back({capture.seconds, address, value});
    else if (address >= 0xB0 && address <= 0xB8 && (value & 0x20) != 0)
        capture.hasFurtherChannels = true;
}

Failure captureCutShort(const ByteReader& in) {
    return in.errorAt(in.offset(), "the capture is cut short");
}

Result<Capture> decodeFirstDro(const std::string& name, ByteView bytes) {
    enum Command : std::uint8_t { ShortWait, LongWait, FirstChip, SecondChip, Escape };
    // The kind of chip took one byte at first and four later, with no change of version.
    const std::size_t length = numberAt(bytes, 16, 4);
    const std::size_t start = bytes.size() != 21 + length && numberAt(bytes, 21, 3) == 0 ? 24 : 21;
    if (!holdsRange(bytes, start, length))
        return failAtOffset(name, bytes.size(), "the capture is cut short");
    Capture capture;
    bool isFurther = false;
    for (ByteReader in(name, bytes.subspan(start, length), start); in.left() > 0;) {
        const std::uint8_t command = *in.u8();
        const bool choosesChip = command == FirstChip || command == SecondChip;
        const auto data = in.bytes(choosesChip ? 0 : command == LongWait || command == Escape ? 2 : 1);
        if (!data)
            return captureCutShort(in);
        if (choosesChip)
            isFurther = command == SecondChip;
        else if (command <= LongWait)
            capture.seconds += (numberAt(*data, 0, data->size()) + 1) / 1000.0;
        else
            addWrite(capture, isFurther, command == Escape ? data->front() : command, data->back());
    }
    return capture;
}

Result<Capture> decodeDro(const std::string& name, ByteView bytes) {
    constexpr std::size_t kHeaderBytes = 26;
    if (bytes.size() < kHeaderBytes)
        return failAtOffset(name, bytes.size(), "the capture is cut short");
    if (wordAt(bytes, 8) < 2)
        return decodeFirstDro(name, bytes);
    if (wordAt(bytes, 8) > 2 || bytes[21] != 0 || bytes[22] != 0)
        return fail(name, "is a kind of DRO that DOSBox does not write");
    const std::uint8_t shortWait = bytes[23];
    const std::uint8_t longWait = bytes[24];
    ByteReader in(name, bytes.subspan(kHeaderBytes), kHeaderBytes);
    const auto registers = in.bytes(bytes[25]);
    Capture capture;
    for (std::uint32_t pairs = numberAt(bytes, 12, 4); pairs > 0; --pairs) {
        const auto code = in.u8();
        const auto value = in.u8();
        if (!registers || !code || !value)
            return captureCutShort(in);
        if (code == shortWait || code == longWait)
            capture.seconds += (*value + 1) * (code == longWait ? 256 : 1) / 1000.0;
        else if (const std::size_t index = *code & 0x7F; index < registers->size())
            addWrite(capture, *code >= 0x80, (*registers)[index], *value);
        else
            return in.errorAt(in.offset() - 2, "the capture writes to a register that it does not list");
    }
    return capture;
}

/// How many bytes follow a command of VGM. Empty if there is no such command.
std::optional<std::size_t> operandsOfVgm(std::uint8_t command) {
    struct Run {
        int first;
        int last;
        std::size_t operands;
    };
    constexpr std::array<Run, 16> kRuns{{{0x00, 0x00, 0},
                                         {0x30, 0x3F, 1},
                                         {0x40, 0x4E, 2},
                                         {0x4F, 0x50, 1},
                                         {0x51, 0x5F, 2},
                                         {0x61, 0x61, 2},
                                         {0x62, 0x63, 0},
                                         {0x66, 0x66, 0},
                                         {0x67, 0x67, 6},
                                         {0x68, 0x68, 11},
                                         {0x70, 0x8F, 0},
                                         {0x90, 0x91, 4},
                                         {0x92, 0x92, 5},
                                         {0x93, 0x93, 10},
                                         {0x94, 0x94, 1},
                                         {0x95, 0x95, 4}}};
    if (command >= 0xA0)
        return command >= 0xE0 ? 4 : command >= 0xC0 ? 3 : 2;
    const auto* run =
        std::ranges::find_if(kRuns, [&](const Run& each) { return command >= each.first && command <= each.last; });
    return run == kRuns.end() ? std::nullopt : std::optional(run->operands);
}

int samplesWaitedBy(std::uint8_t command, ByteView operands) {
    if (command >= 0x70 && command <= 0x8F)
        return (command & 15) + (command < 0x80 ? 1 : 0);
    return command == 0x61 ? wordAt(operands, 0) : command == 0x62 ? 735 : command == 0x63 ? 882 : 0;
}

Result<Capture> decodeVgm(const std::string& name, ByteView bytes) {
    constexpr std::size_t kShortestHeader = 0x40;
    constexpr std::size_t kStartField = 0x34;
    constexpr std::uint8_t kEnd = 0x66;
    constexpr std::uint8_t kDataBlock = 0x67;
    if (!asText(bytes).starts_with(kVgmMark) || bytes.size() < kShortestHeader)
        return fail(name, "is not a DRO or VGM capture, or has been cut short");
    const std::size_t offset = numberAt(bytes, 8, 4) >= 0x150 ? numberAt(bytes, kStartField, 4) : 0;
    const std::size_t start = std::min(offset == 0 ? kShortestHeader : kStartField + offset, bytes.size());
    Capture capture;
    for (ByteReader in(name, bytes.subspan(start), start);;) {
        const auto command = in.u8();
        if (command == kEnd)
            return capture;
        if (command && !operandsOfVgm(*command))
            return in.errorAt(in.offset() - 1, fmt::format("VGM has no command {:#04x}", *command));
        const auto operands = command ? in.bytes(*operandsOfVgm(*command)) : std::nullopt;
        if (!operands || (command == kDataBlock && !in.bytes(numberAt(*operands, 2, 4) & 0x7FFF'FFFF)))
            return captureCutShort(in);
        capture.seconds += samplesWaitedBy(*command, *operands) / 44'100.0;
        // The YM3812, its two forerunners and the OPL3; then the OPL3's upper half and a second of each chip.
        const bool isFirst = (*command >= 0x5A && *command <= 0x5C) || *command == 0x5E;
        if (isFirst || *command == 0x5F || (*command >= 0xAA && *command <= 0xAF && *command != 0xAD))
            addWrite(capture, !isFirst, operands->front(), operands->back());
    }
}

}  // namespace

bool isCapture(ByteView bytes) {
    const std::string_view text = asText(bytes);
    return text.starts_with(kDroMark) || text.starts_with(kVgmMark) || text.starts_with(kGzipMark);
}

Result<Capture> decodeCapture(const NamedBlob& file) {
    WW_CHECK(checkLength(file, kMaxCaptureBytes));
    ByteView bytes = file.bytes.view();
    Result<Bytes> expanded;
    if (asText(bytes).starts_with(kGzipMark)) {
        expanded = inflated(bytes, kMaxCaptureBytes, fmt::format("it expands to over {} MB", kMaxCaptureBytes >> 20));
        if (!expanded)
            return fail(file.name, expanded.error().cause);
        bytes = *expanded;
    }
    WW_TRY(Capture capture,
           asText(bytes).starts_with(kDroMark) ? decodeDro(file.name, bytes) : decodeVgm(file.name, bytes));
    if (capture.writes.empty() || capture.seconds == 0)
        return fail(file.name, "holds no music for an AdLib's chip");
    if (capture.seconds > kLongestSongMinutes * 60)
        return fail(file.name, fmt::format("lasts {:.0f} minutes, over the limit of {}", capture.seconds / 60,
                                           kLongestSongMinutes));
    return capture;
}

}  // namespace ww
