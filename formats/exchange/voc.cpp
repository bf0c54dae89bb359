#include "formats/exchange/voc.h"

#include "formats/base/byte_io.h"

#include <utility>

namespace ww {
namespace {

enum VocBlock : std::uint8_t { VocEnd = 0, VocSound = 1, VocMore = 2, VocSilence = 3, VocStereo = 8, VocNewSound = 9 };

constexpr std::size_t kVocHeaderBytes = 26;
constexpr int kVocEightBits = 0;
constexpr int kVocSixteenBits = 4;

struct VocFormat {
    int rate = 0;
    int channels = 1;
    int coding = kVocEightBits;
};

int rateOfTimeConstant(int constant) {
    return 1'000'000 / (256 - constant);
}

class VocReader {
public:
    /// Errors name no file.
    Result<> read(int type, ByteView block) {
        const std::size_t header = type == VocSound      ? 2
                                   : type == VocNewSound ? 12
                                   : type == VocSilence  ? 3
                                   : type == VocStereo   ? 4
                                                         : 0;
        if (block.size() < header)
            return fail("a block is shorter than its header");
        if (type == VocStereo) {
            const int channels = block[3] + 1;
            m_announced = VocFormat{256'000'000 / (65536 - wordAt(block, 0)) / channels, channels, block[2]};
        } else if (type == VocSilence) {
            m_wave.samples.resize(m_wave.samples.size() + std::size_t{wordAt(block, 0) + 1U} * m_wave.channels);
        } else if (type == VocSound) {
            m_format =
                std::exchange(m_announced, std::nullopt).value_or(VocFormat{rateOfTimeConstant(block[0]), 1, block[1]});
        } else if (type == VocNewSound) {
            m_format = {static_cast<int>(numberAt(block, 0, 3)), std::max<int>(block[5], 1), wordAt(block, 6)};
        }
        if (m_wave.samples.size() > kMaxFileBytes)
            return fail("it is too long");
        return type == VocSound || type == VocMore || type == VocNewSound ? append(block.subspan(header)) : Result<>();
    }

    [[nodiscard]] Wave takeWave() { return std::move(m_wave); }

private:
    Result<> append(ByteView data) {
        if (m_format.coding != kVocEightBits && m_format.coding != kVocSixteenBits)
            return fail("it is compressed; save it as plain PCM");
        if (m_wave.sampleRate != 0 && (m_wave.sampleRate != m_format.rate || m_wave.channels != m_format.channels))
            return fail("its blocks differ in rate or channels; save it as a WAV");
        m_wave.sampleRate = m_format.rate;
        m_wave.channels = m_format.channels;
        const std::size_t size = m_format.coding == kVocEightBits ? 1 : 2;
        for (std::size_t at = 0; holdsRange(data, at, size); at += size)
            m_wave.samples.push_back(static_cast<std::int16_t>(size == 1 ? (data[at] - 128) * 256 : wordAt(data, at)));
        return {};
    }

    Wave m_wave;
    VocFormat m_format;
    std::optional<VocFormat> m_announced;
};

}  // namespace

bool isVoc(ByteView bytes) {
    return bytes.size() >= kVocHeaderBytes && asText(bytes).starts_with("Creative Voice File\x1A");
}

Result<Wave> decodeVoc(ByteView bytes, const std::string& fileName) {
    VocReader reader;
    for (std::size_t at = wordAt(bytes, 20); at < bytes.size() && bytes[at] != VocEnd;
         at += 4 + numberAt(bytes, at + 1, 3)) {
        if (!holdsRange(bytes, at, 4) || !holdsRange(bytes, at + 4, numberAt(bytes, at + 1, 3)))
            return failAtOffset(fileName, at, "the file is cut short");
        if (const auto read = reader.read(bytes[at], bytes.subspan(at + 4, numberAt(bytes, at + 1, 3))); !read)
            return failAtOffset(fileName, at, "cannot be read as sound: " + read.error().cause);
    }
    Wave wave = reader.takeWave();
    if (wave.sampleRate == 0)
        return fail(fileName, "holds no sound");
    return wave;
}

}  // namespace ww
