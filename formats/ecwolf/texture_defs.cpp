#include "formats/ecwolf/texture_defs.h"

#include "formats/base/text.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kFurthestOffset = 32'767;

std::pair<int, int> readOffsets(Scanner& scanner) {
    const int x = scanner.integer(-kFurthestOffset, kFurthestOffset);
    scanner.expect(",");
    return {x, scanner.integer(-kFurthestOffset, kFurthestOffset)};
}

TexturePatch readPatch(Scanner& scanner) {
    TexturePatch patch{upperCased(scanner.nextName().text)};
    scanner.expect(",");
    std::tie(patch.x, patch.y) = readOffsets(scanner);
    if (!scanner.take("{"))
        return patch;
    while (scanner.inBlock()) {
        const Token word = scanner.next();
        patch.flipsX = patch.flipsX || word.is("flipx");
        patch.flipsY = patch.flipsY || word.is("flipy");
        if (word.is("rotate"))
            patch.quarterTurns = (scanner.integer(-360, 360) / 90) & 3;
    }
    return patch;
}

TextureDef readTextureDef(Scanner& scanner) {
    const Token kind = scanner.next();
    TextureDef def;
    if (kind.is("flat") || kind.is("sprite") || kind.is("graphic"))
        def.space = kind.is("flat") ? LumpSpace::Flats : kind.is("sprite") ? LumpSpace::Sprites : LumpSpace::Graphics;
    else if (!kind.is("texture") && !kind.is("walltexture"))
        scanner.rejectUnexpected(kind, "\"Texture\", \"Flat\", \"Sprite\" or \"Graphic\"");
    scanner.take("optional");
    def.name = upperCased(scanner.nextName().text.substr(0, kLumpNameLength));
    for (int* side : {&def.width, &def.height}) {
        scanner.expect(",");
        *side = scanner.integer(1, kMaxTextureSide);
    }
    if (!scanner.take("{"))
        return def;
    while (scanner.inBlock()) {
        const Token word = scanner.expect(Token::Kind::Word, "a property, such as \"Patch\"");
        if (word.is("xscale") || word.is("yscale"))
            (word.is("xscale") ? def.xScale : def.yScale) = std::clamp(scanner.number(), 1.0 / 64, 64.0);
        else if (word.is("offset"))
            std::tie(def.xOffset, def.yOffset) = readOffsets(scanner);
        else if (word.is("patch") || word.is("graphic") || word.is("sprite"))
            def.patches.push_back(readPatch(scanner));
        if (def.patches.size() > kMaxTexturePatches)
            scanner.reject(word, fmt::format("a texture can have no more than {} patches", kMaxTexturePatches));
    }
    return def;
}

}  // namespace

std::vector<TextureDef> readTextureDefs(ScriptFiles& files) {
    std::vector<TextureDef> defs;
    files.readAll("TEXTURES", {{"texture", "walltexture", "flat", "sprite", "graphic"},
                               [&](Scanner& scanner) { defs.push_back(readTextureDef(scanner)); }});
    return defs;
}

}  // namespace ww
