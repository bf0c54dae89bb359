#pragma once

#include "formats/ecwolf/script_files.h"

namespace ww {

constexpr int kMaxTextureSide = 2048;
constexpr std::size_t kMaxTexturePatches = 64;

struct TexturePatch {
    std::string name;
    int x = 0;
    int y = 0;
    bool flipsX = false;
    bool flipsY = false;
    int quarterTurns = 0;  ///< Clockwise.
};

/// A picture that TEXTURES puts together.
struct TextureDef {
    std::string name;
    LumpSpace space = LumpSpace::Textures;
    int width = 0;
    int height = 0;
    double xScale = 1;  ///< Pixels to a unit.
    double yScale = 1;
    int xOffset = 0;
    int yOffset = 0;
    std::vector<TexturePatch> patches;
};

[[nodiscard]] std::vector<TextureDef> readTextureDefs(ScriptFiles& files);

}  // namespace ww
