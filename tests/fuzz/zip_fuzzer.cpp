#include "formats/storage/zip.h"
#include "tests/fuzz/fuzz.h"

using namespace ww;

WW_FUZZ_TARGET(zip) {
    const auto archive = ZipArchive::fromBytes({"input", Blob(input)});
    if (!archive)
        return;
    for (const auto& [name, size] : archive->sizes()) {
        fuzz::require(("/" + name + "/").find("/../") == std::string::npos && !name.starts_with('/'));
        const auto bytes = archive->read(name, 1 << 20);
        fuzz::require(!bytes || bytes->size() == size);
    }
}
