#include "tools/cli/fault_warnings.h"

#include "engine/replay/art_watch.h"
#include "tools/cli/output.h"
#include "tools/project/target.h"

#include <fmt/format.h>

namespace ww::cli {

void printFault(int frame, const Fault& fault) {
    printMessage(fmt::format("warning: frame {}: {}", frame, fault.describe()));
}

GameState playWithWarnings(const Project& project, const Map& map, const Recording& recording,
                           const FrameObserver& observe) {
    ArtWatch artWatch(project.definitions(), project.set());
    int frame = 0;
    return playRecording(playedDefinitions(project), map, recording, [&](const GameState& state, const Events& events) {
        for (const auto& faults : {events.faults, artWatch.inspect(state)}) {
            for (const Fault& fault : faults)
                printFault(frame, fault);
        }
        ++frame;
        if (observe)
            observe(state, events);
    });
}

}  // namespace ww::cli
