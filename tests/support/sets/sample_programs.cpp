#include "tests/support/sets/sample_programs.h"

#include "formats/base/byte_io.h"
#include "tests/support/sets/sample_set.h"

#include <fmt/format.h>

#include <cmath>
#include <random>

namespace ww::test {
namespace {

constexpr std::size_t kDosHeaderSize = 32;

Bytes amongOtherData(ByteView table) {
    std::minstd_rand random(7);
    Bytes data;
    for (int count = 0; count < 3001; ++count)
        data.push_back(static_cast<std::uint8_t>(random() >> 8));
    for (int angle = 0; angle < 450; ++angle)
        appendNumber(data, static_cast<std::size_t>(std::lround(65536 * std::sin(angle / 57.3))), 4);
    for (int letter = 0; letter < 1024; ++letter)
        data.push_back(static_cast<std::uint8_t>(letter));
    appendBytes(data, asBytes("Out of memory!"));
    data.resize(data.size() + 301);
    appendBytes(data, table);
    data.resize(data.size() + 40);
    for (int count = 0; count < 900; ++count)
        data.push_back(static_cast<std::uint8_t>(random() % 9));
    appendBytes(data, asBytes("Out of memory!"));
    return data;
}

class LzexeWriter {
public:
    explicit LzexeWriter(Bytes& out) : m_out(out) { startWord(); }

    void flags(std::initializer_list<std::size_t> bits) {
        for (const std::size_t bit : bits) {
            m_out[m_word + m_used / 8] |= static_cast<std::uint8_t>(bit << m_used % 8);
            if (++m_used == 16)
                startWord();
        }
    }

    void copy(std::size_t distance, std::size_t length) {
        if (distance <= 0x100 && length <= 5) {
            flags({0, 0, (length - 2) / 2, length % 2});
            appendNumber(m_out, 0x100 - distance, 1);
            return;
        }
        flags({0, 1});
        const std::size_t back = 0x2000 - distance;
        appendNumber(m_out, back, 1);
        appendNumber(m_out, back >> 8 << 3 | (length <= 9 ? length - 2 : 0), 1);
        if (length > 9)
            appendNumber(m_out, length - 1, 1);
    }

    void mark(std::size_t kind) {
        flags({0, 1});
        appendNumber(m_out, 0xF000 | kind << 16, 3);
    }

private:
    void startWord() {
        m_word = m_out.size();
        m_used = 0;
        appendNumber(m_out, 0, 2);
    }

    Bytes& m_out;
    std::size_t m_word = 0;
    std::size_t m_used = 0;
};

}  // namespace

Palette samplePalette(int seed) {
    std::minstd_rand random(seed);
    Palette palette{};
    for (std::size_t first = 0; first < palette.size(); first += 16) {
        const std::array brightest{20 + random() % 44, 20 + random() % 44, 20 + random() % 44};
        for (std::size_t shade = 0; shade < 16; ++shade) {
            const auto level = [&](int at) {
                return static_cast<std::uint8_t>(brightest[at] * (18 - shade) / 18 * 255 / 63);
            };
            palette[first + shade] = {level(0), level(1), level(2)};
        }
    }
    palette.front() = {};
    return palette;
}

Bytes rawPalette(const Palette& palette, int bits) {
    Bytes bytes;
    for (const auto& [red, green, blue] : palette) {
        for (const int level : {red, green, blue})
            bytes.push_back(static_cast<std::uint8_t>(level >> (8 - bits)));
    }
    return bytes;
}

Bytes sdlPalette(const Palette& palette, std::uint8_t fourth) {
    Bytes bytes;
    for (const auto& [red, green, blue] : palette)
        bytes.insert(bytes.end(), {red, green, blue, fourth});
    return bytes;
}

std::string jascPalette(const Palette& palette) {
    std::string text = "JASC-PAL\n0100\n256\n";
    for (const auto& [red, green, blue] : palette)
        text += fmt::format("{} {} {}\n", red, green, blue);
    return text;
}

std::string gimpPalette(const Palette& palette) {
    std::string text = "GIMP Palette\nName: Café: 2\nColumns: 16\n#\n";
    for (const auto& [red, green, blue] : palette)
        text += fmt::format("{:3} {:3} {:3}\tUntitled\n", red, green, blue);
    return text;
}

Bytes dosProgram(ByteView table) {
    Bytes program{'M', 'Z'};
    program.resize(kDosHeaderSize);
    poke(program, 8, kDosHeaderSize / 16, 2);
    appendBytes(program, amongOtherData(table));
    return program;
}

Bytes windowsProgram(ByteView table, ByteView resources) {
    constexpr std::size_t kHeader = 0x80;
    constexpr std::size_t kSections = kHeader + 24 + 224;
    Bytes program{'M', 'Z'};
    program.resize(0x400);
    poke(program, 0x3C, kHeader, 4);
    poke(program, kHeader, 'P' | 'E' << 8, 4);
    poke(program, kHeader + 6, 2, 2);
    poke(program, kHeader + 20, 224, 2);
    const auto addSection = [&](std::size_t entry, std::string_view name, ByteView bytes) {
        std::ranges::copy(name, &program[entry]);
        poke(program, entry + 16, bytes.size(), 4);
        poke(program, entry + 20, program.size(), 4);
        appendBytes(program, bytes);
    };
    addSection(kSections, ".data", amongOtherData(table));
    addSection(kSections + 40, ".rsrc", resources);
    return program;
}

Bytes packedWithLzexe(ByteView program) {
    Bytes packed(program.begin(), program.begin() + kDosHeaderSize);
    std::ranges::copy(std::string_view("LZ91"), &packed[28]);
    const ByteView data = program.subspan(kDosHeaderSize);
    LzexeWriter writer(packed);
    writer.mark(1);
    for (std::size_t at = 0; at < data.size();) {
        std::size_t distance = 0;
        std::size_t longest = 2;
        for (std::size_t back = 1; back <= std::min<std::size_t>(at, 300); ++back) {
            std::size_t length = 0;
            while (length < 256 && at + length < data.size() && data[at + length] == data[at + length - back])
                ++length;
            distance = length > longest ? back : distance;
            longest = std::max(longest, length);
        }
        if (distance == 0) {
            writer.flags({1});
            packed.push_back(data[at++]);
        } else {
            writer.copy(distance, longest);
            at += longest;
        }
    }
    writer.mark(0);
    return packed;
}

}  // namespace ww::test
