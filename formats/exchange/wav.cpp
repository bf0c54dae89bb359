#include "formats/exchange/wav.h"

#include "formats/base/byte_io.h"
#include "formats/exchange/voc.h"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>

namespace ww {
namespace {

/// A RIFF file's lengths have 32 bits, and its header needs a little room.
constexpr std::size_t kMostWavSamplesWritten = 0xFFFF0000 / sizeof(std::int16_t);
/// A small compressed file can claim to hold hours.
constexpr std::size_t kMostWavSamplesRead = kMaxFileBytes;

/// What libsndfile sees in place of a file.
class SoundFileInMemory {
public:
    using Handle = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

    explicit SoundFileInMemory(Bytes bytes = {}) : m_bytes(std::move(bytes)) {}

    [[nodiscard]] Handle open(int mode, SF_INFO& info) {
        SF_VIRTUAL_IO calls{length, seek, read, write, tell};
        return {sf_open_virtual(&calls, mode, &info, this), sf_close};
    }
    [[nodiscard]] Bytes takeBytes() { return std::move(m_bytes); }

private:
    static SoundFileInMemory& from(void* self) { return *static_cast<SoundFileInMemory*>(self); }
    static sf_count_t length(void* self) { return std::ssize(from(self).m_bytes); }
    static sf_count_t tell(void* self) { return from(self).m_position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
        return from(self).m_position = origin + std::clamp(offset, -origin, SF_COUNT_MAX - origin);
    }

    static sf_count_t read(void* target, sf_count_t wanted, void* self) {
        const sf_count_t count = std::min(wanted, length(self) - tell(self));
        if (count <= 0)
            return 0;
        std::copy_n(from(self).m_bytes.begin() + tell(self), count, static_cast<std::uint8_t*>(target));
        from(self).m_position += count;
        return count;
    }

    static sf_count_t write(const void* source, sf_count_t count, void* self) {
        Bytes& bytes = from(self).m_bytes;
        bytes.resize(static_cast<std::size_t>(std::max(length(self), tell(self) + count)));
        std::copy_n(static_cast<const std::uint8_t*>(source), count, bytes.begin() + tell(self));
        from(self).m_position += count;
        return count;
    }

    Bytes m_bytes;
    sf_count_t m_position = 0;
};

/// Floating-point files may go over full scale, or hold no number at all.
std::int16_t wavSampleOf(float level) {
    return static_cast<std::int16_t>(std::isnan(level) ? 0
                                                       : std::lround(std::clamp(level * 32768, -32768.0F, 32767.0F)));
}

/// A recorder writes the lengths last, and one that writes to a pipe never does. The library takes a length of 0 at its
/// word, and passes over one that is too long.
Result<Bytes> withTrueLength(ByteView file, const std::string& fileName) {
    constexpr std::size_t kLeastUnknownLength = 0x7FFF0000;
    Bytes bytes(file.begin(), file.end());
    const std::string_view text = asText(file);
    for (std::size_t at = 12; text.starts_with("RIFF") && holdsRange(file, at, 8);
         at += 8 + (numberAt(file, at + 4, 4) + 1) / 2 * 2) {
        if (text.substr(at, 4) != "data")
            continue;
        const std::size_t length = numberAt(file, at + 4, 4);
        const std::size_t left = file.size() - at - 8;
        const bool isUnfinished =
            (length == 0 && numberAt(file, 4, 4) + 8 != file.size()) || length >= kLeastUnknownLength;
        if (!isUnfinished && length > left + 1)
            return fail(fileName, fmt::format("is cut short: it has {} of its {} bytes of sound", left, length));
        for (std::size_t byte = 0; isUnfinished && byte < 4; ++byte) {
            bytes[4 + byte] = static_cast<std::uint8_t>((file.size() - 8) >> 8 * byte);
            bytes[at + 4 + byte] = static_cast<std::uint8_t>(left >> 8 * byte);
        }
        break;
    }
    return bytes;
}

}  // namespace

Result<Bytes> encodeWav(const Wave& wave, WavDepth depth) {
    if (wave.samples.size() > kMostWavSamplesWritten)
        return fail(fmt::format("{:.0f} minutes of sound are too long for a WAV file", wave.seconds() / 60));
    SoundFileInMemory memory;
    const int encoding = depth == WavDepth::EightBits ? SF_FORMAT_PCM_U8 : SF_FORMAT_PCM_16;
    SF_INFO info{.samplerate = wave.sampleRate, .channels = wave.channels, .format = SF_FORMAT_WAV | encoding};
    auto file = memory.open(SFM_WRITE, info);
    const sf_count_t count = std::ssize(wave.samples);
    if (!file || sf_write_short(file.get(), wave.samples.data(), count) != count)
        return fail(fmt::format("cannot make a WAV file: {}", sf_strerror(file.get())));
    file.reset();  // Closing completes the header.
    return memory.takeBytes();
}

Result<Wave> decodeWav(ByteView bytes, const std::string& fileName) {
    if (isVoc(bytes))
        return decodeVoc(bytes, fileName);
    WW_TRY(Bytes whole, withTrueLength(bytes, fileName));
    SoundFileInMemory memory(std::move(whole));
    SF_INFO info{};
    const auto file = memory.open(SFM_READ, info);
    if (!file)
        return fail(fileName, fmt::format("cannot be read as sound: {}", sf_strerror(nullptr)));

    Wave wave{info.samplerate, info.channels};
    std::vector<float> block(std::size_t{4096} * static_cast<std::size_t>(info.channels));
    while (const sf_count_t count = sf_read_float(file.get(), block.data(), std::ssize(block))) {
        if (count < 0 || sf_error(file.get()) != SF_ERR_NO_ERROR)
            return fail(fileName, fmt::format("is damaged: {}", sf_strerror(file.get())));
        std::transform(block.begin(), block.begin() + count, std::back_inserter(wave.samples), wavSampleOf);
        if (wave.samples.size() > kMostWavSamplesRead)
            return fail(fileName, fmt::format("is too long: over {:.0f} seconds", wave.seconds()));
    }
    return wave;
}

double statedSeconds(ByteView bytes) {
    SoundFileInMemory memory(Bytes(bytes.begin(), bytes.end()));
    SF_INFO info{};
    const bool isKnown = memory.open(SFM_READ, info) && info.frames != SF_COUNT_MAX;
    return isKnown ? static_cast<double>(info.frames) / info.samplerate : 0;
}

}  // namespace ww
