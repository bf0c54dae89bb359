#include "formats/ecwolf/package.h"
#include "formats/ecwolf/png_offsets.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(package) {
    std::ignore = offsetsOfPng(input);
    const NamedBlob file{"input", Blob(input)};
    std::vector<std::string> notes;
    const auto entries = readPackage(file, notes);
    if (!entries || asText(input).starts_with("PK"))
        return;
    const auto again = packageWith(file, *entries);
    fuzz::require(again && readPackage({"input", Blob(*again)}, notes).value_or(FileContents()) == *entries);
}
