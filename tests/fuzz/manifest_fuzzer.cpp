#include "tests/fuzz/fuzz.h"
#include "tools/sources/manifest.h"

using namespace ww;

WW_FUZZ_TARGET(manifest) {
    const auto manifest = parseManifest({"input", Blob(input)});
    if (!manifest)
        return;
    for (const std::string& name : manifest->sourceNames())
        fuzz::require(("/" + name + "/").find("/../") == std::string::npos && !name.starts_with('/'));
    fuzz::require(parseManifest({"again", Blob(asBytes(formatManifest(*manifest)))}).has_value());
}
