#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

#include <optional>
#include <string>

namespace ww {

/// The little-endian number of `size` bytes at `offset`, which the caller has checked.
[[nodiscard]] inline std::uint32_t numberAt(ByteView bytes, std::size_t offset, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i)
        value |= std::uint32_t{bytes[offset + i]} << (8 * i);
    return value;
}

[[nodiscard]] inline std::uint16_t wordAt(ByteView bytes, std::size_t offset) {
    return static_cast<std::uint16_t>(numberAt(bytes, offset, 2));
}

[[nodiscard]] inline bool holdsRange(ByteView bytes, std::size_t offset, std::size_t length) {
    return offset <= bytes.size() && length <= bytes.size() - offset;
}

/// Appends the low `size` bytes of a value, little-endian.
inline void appendNumber(Bytes& out, std::size_t value, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i)
        out.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
}

inline void appendBytes(Bytes& out, ByteView bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

/// id's tools end some records with this. It means nothing.
constexpr std::string_view kIdMark = "!ID!";

/// Reads little-endian numbers in order. Each getter gives nothing once the data has run out.
class ByteReader {
public:
    /// `origin` is the offset of `bytes` in the file that `name` names.
    ByteReader(std::string name, ByteView bytes, std::size_t origin = 0)
        : m_name(std::move(name)), m_bytes(bytes), m_origin(origin) {}

    [[nodiscard]] std::size_t offset() const { return m_origin + m_position; }
    [[nodiscard]] std::size_t left() const { return m_bytes.size() - m_position; }

    std::optional<std::uint8_t> u8() { return next<std::uint8_t>(); }
    std::optional<std::uint16_t> u16() { return next<std::uint16_t>(); }
    std::optional<std::uint32_t> u32() { return next<std::uint32_t>(); }
    std::optional<ByteView> bytes(std::size_t count) {
        if (count > left())
            return std::nullopt;
        m_position += count;
        return m_bytes.subspan(m_position - count, count);
    }

    [[nodiscard]] Failure errorAt(std::size_t offset, std::string cause) const {
        return failAtOffset(m_name, offset, std::move(cause));
    }

private:
    template <typename T>
    std::optional<T> next() {
        const auto raw = bytes(sizeof(T));
        return raw ? std::optional(static_cast<T>(numberAt(*raw, 0, sizeof(T)))) : std::nullopt;
    }

    std::string m_name;
    ByteView m_bytes;
    std::size_t m_origin;
    std::size_t m_position = 0;
};

}  // namespace ww
