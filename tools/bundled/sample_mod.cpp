#include "tools/bundled/sample_mod.h"

#include "embedded/sampleDefinitions.h"
#include "embedded/sampleGAMEMAPS.h"
#include "embedded/sampleMAPHEAD.h"
#include "embedded/sampleVSWAP.h"
#include "engine/art/sprite_numbers.h"
#include "formats/gameset/set_decoder.h"
#include "tools/bundled/starter_set.h"

#include <stdexcept>

namespace ww {

Project sampleMod() {
    const GameSet own = decodeDataFiles({{FileRole::MapHead, {"MAPHEAD.WL6", Blob(embedded::sampleMAPHEAD())}},
                                         {FileRole::GameMaps, {"GAMEMAPS.WL6", Blob(embedded::sampleGAMEMAPS())}},
                                         {FileRole::Swap, {"VSWAP.WL6", Blob(embedded::sampleVSWAP())}}});
    GameSet set = starterSet();
    set.maps = own.maps;
    std::vector<Blob>& sprites = set.swap->spritePages;
    sprites.insert(sprites.end() - kWeaponSprites, own.swap->spritePages.begin(), own.swap->spritePages.end());

    Project project = Project::untitled(std::move(set));
    const auto defined = joinedDefinitions(starterDefinitionsJson(), asText(embedded::sampleDefinitions()))
                             .and_then([&](std::string json) { return project.setDefinitionsJson(std::move(json)); });
    if (!defined)
        throw std::logic_error(defined.error().describe());
    return project;
}

}  // namespace ww
