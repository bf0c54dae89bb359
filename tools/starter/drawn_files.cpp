#include "tools/starter/drawn_files.h"

#include "formats/base/text.h"
#include "formats/exchange/png.h"

namespace ww::starter {

Result<> addDrawnFiles(Artwork& artwork, const Path& folder, const Palette& palette) {
    const std::map<std::string, std::map<int, IndexedImage>*> lists{
        {"wall", &artwork.wallPages}, {"sprite", &artwork.sprites}, {"picture", &artwork.pictures}};
    for (const Path& path : entriesOf(folder)) {
        const std::string stem = toUtf8(path.stem());
        const auto list = lists.find(stem.substr(0, stem.find('-')));
        const auto number = numberIn<int>(stem.substr(stem.find('-') + 1));
        if (list == lists.end() || !number)
            return fail(toUtf8(path), "is not named as a wall, sprite or picture is on export");
        WW_TRY(const Bytes bytes, readFile(path));
        WW_TRY(const PngPicture picture, readPng(bytes, toUtf8(path)));
        if (!list->second->emplace(*number, matchToPalette(picture, palette).image).second)
            return fail(toUtf8(path), "has a number that a script draws too");
    }
    return {};
}

}  // namespace ww::starter
