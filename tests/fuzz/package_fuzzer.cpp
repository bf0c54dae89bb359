#include "formats/ecwolf/package.h"
#include "formats/ecwolf/png_offsets.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(package) {
    std::ignore = offsetsOfPng(input);
    const NamedBlob file{"input", Blob(input)};
    std::vector<std::string> notes;
    const auto entries = readPackage(file, notes);
    // No bytes at all stand for a package that is yet to be written.
    if (!entries || input.empty() || asText(input).starts_with("PK"))
        return;
    const auto again = packageWith(file, *entries);
    fuzz::require(again && readPackage({"input", Blob(*again)}, notes).value_or(FileContents()) == *entries);
}
