// To add a target: write NAME_fuzzer.cpp here with one WW_FUZZ_TARGET(NAME), put a few small valid inputs in
// corpus/NAME, and name its layer in tools/cmake/fuzz.cmake. An input that once failed goes in corpus/NAME too.
#pragma once

#include "formats/base/blob.h"
#include "formats/base/byte_io.h"

#include <cstdlib>
#include <map>
#include <tuple>

namespace ww::fuzz {

using Target = void (*)(ByteView input);

[[nodiscard]] inline std::map<std::string, Target>& targets() {
    static std::map<std::string, Target> registered;
    return registered;
}

/// Stops the run if something that must hold for every input does not.
inline void require(bool holds) {
    if (!holds)
        std::abort();
}

/// For a parser of several files: takes one, after its 16-bit length, off the front of the input.
[[nodiscard]] inline NamedBlob takeFile(ByteView& input) {
    const std::size_t start = std::min<std::size_t>(2, input.size());
    const std::size_t length = std::min<std::size_t>(numberAt(input, 0, start), input.size() - start);
    const Blob file(input.subspan(start, length));
    input = input.subspan(start + length);
    return {"input", file};
}

}  // namespace ww::fuzz

/// Followed by a function body that has `ByteView input`. Outside a fuzzing build, CorpusTest calls it.
#ifdef WOLFWRIGHT_FUZZING
#define WW_FUZZ_TARGET(name)                                                            \
    static void name##Target(::ww::ByteView input);                                     \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { \
        name##Target({data, size});                                                     \
        return 0;                                                                       \
    }                                                                                   \
    static void name##Target(::ww::ByteView input)
#else
#define WW_FUZZ_TARGET(name)                                                                 \
    static void name##Target(::ww::ByteView input);                                          \
    const bool name##Registered = ::ww::fuzz::targets().emplace(#name, name##Target).second; \
    static void name##Target(::ww::ByteView input)
#endif
