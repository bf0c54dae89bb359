#include "engine/replay/recording.h"

namespace ww {

Recording recordingOf(const Demo& demo) {
    Recording recording{demoOptions(demo.slot)};
    for (const DemoFrame& frame : demo.frames)
        recording.frames.push_back({{frame.buttons, frame.turn, frame.move}});
    return recording;
}

Result<Demo> demoOf(const Recording& recording) {
    Demo demo{recording.options.slot};
    // In the first episode, a demo plays as any new game does.
    constexpr int kSlotsOfAnEpisode = 10;
    LevelOptions options = recording.options;
    options.isDemo = options.isDemo || options.slot < kSlotsOfAnEpisode;
    if (options != demoOptions(demo.slot))
        return fail(
            "a demo starts a new game on the hardest skill at the map's own start, with the original rules and no "
            "cheats");
    for (const auto& [input, tics] : recording.frames) {
        if (tics != kDemoFrameTics)
            return fail("every frame of a demo lasts 4 tics, so it must be played at 17.5 frames a second");
        if (input.sidestep != 0)
            return fail("a demo cannot turn and sidestep in the same frame");
        demo.frames.push_back({input.buttons, input.turn, input.move});
    }
    return demo;
}

}  // namespace ww
