#pragma once

#include <tl/expected.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace ww {

/// Why something could not be read, written or done, in words that a mapper can act on.
struct Error {
    std::string file;  ///< Empty when no file is to blame.
    std::string cause;
    std::optional<std::size_t> offset;  ///< In a binary file.
    int line = 0;                       ///< In a text file, from 1; 0 when unknown.
    int column = 0;

    /// "GAMEMAPS.WL1, offset 0x8d2: cause", or "map.txt, line 3, column 7: cause".
    [[nodiscard]] std::string describe() const;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

/// Converts to a failed Result of any type.
using Failure = tl::unexpected<Error>;

[[nodiscard]] Failure fail(std::string cause);
[[nodiscard]] Failure fail(std::string file, std::string cause);
[[nodiscard]] Failure failAtOffset(std::string file, std::size_t offset, std::string cause);
[[nodiscard]] Failure failAtLine(std::string file, int line, int column, std::string cause);

}  // namespace ww

#define WW_PASTE_TOKENS(a, b) a##b
#define WW_PASTE(a, b) WW_PASTE_TOKENS(a, b)

/// Returns the error of a failed Result from the enclosing function.
#define WW_CHECK(...)                                           \
    do {                                                        \
        if (auto wwChecked = (__VA_ARGS__); !wwChecked)         \
            return ::ww::Failure(std::move(wwChecked).error()); \
    } while (false)

/// Like WW_CHECK, and otherwise assigns the value: `WW_TRY(const auto bytes, readFile(path));`
#define WW_TRY(target, ...)                                                   \
    auto WW_PASTE(wwTried, __LINE__) = (__VA_ARGS__);                         \
    if (!WW_PASTE(wwTried, __LINE__))                                         \
        return ::ww::Failure(std::move(WW_PASTE(wwTried, __LINE__)).error()); \
    target = std::move(*WW_PASTE(wwTried, __LINE__))
