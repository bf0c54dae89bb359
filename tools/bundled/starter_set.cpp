#include "tools/bundled/starter_set.h"

#include "embedded/starterAUDIOHED.h"
#include "embedded/starterAUDIOT.h"
#include "embedded/starterDefinitions.h"
#include "embedded/starterGAMEMAPS.h"
#include "embedded/starterMAPHEAD.h"
#include "embedded/starterVGADICT.h"
#include "embedded/starterVGAGRAPH.h"
#include "embedded/starterVGAHEAD.h"
#include "embedded/starterVSWAP.h"
#include "engine/audio/make_sound_bank.h"
#include "formats/gameset/set_decoder.h"
#include "tools/project/target.h"

#include <stdexcept>

namespace ww {

const GameSet& starterSet() {
    static const GameSet kStarterSet = [] {
        using enum FileRole;
        DataFiles files;
        for (const auto& [role, bytes] : {std::pair{MapHead, embedded::starterMAPHEAD()},
                                          {GameMaps, embedded::starterGAMEMAPS()},
                                          {Swap, embedded::starterVSWAP()},
                                          {VgaDict, embedded::starterVGADICT()},
                                          {VgaHead, embedded::starterVGAHEAD()},
                                          {VgaGraph, embedded::starterVGAGRAPH()},
                                          {AudioHead, embedded::starterAUDIOHED()},
                                          {AudioData, embedded::starterAUDIOT()}})
            files[role] = {std::string(fileStem(role)) + ".WL6", Blob(bytes)};
        return decodeDataFiles(files);
    }();
    return kStarterSet;
}

Project starterProject() {
    Project project = Project::untitled(starterSet());
    if (const auto named = project.setDefinitionsJson(std::string(starterDefinitionsJson())); !named)
        throw std::logic_error(named.error().describe());
    return project;
}

std::string_view starterDefinitionsJson() {
    return asText(embedded::starterDefinitions());
}

GameArt shownArt(const Project& project) {
    return GameArt(playedDefinitions(project), &project.set(), &starterSet());
}

std::shared_ptr<const SoundBank> playedSounds(const Project& project) {
    static const auto kStarterSounds = makeSoundBank(starterSet(), Definitions::builtIn(Edition::Registered));
    return makeSoundBank(project.set(), project.definitions(), kStarterSounds.get());
}

}  // namespace ww
