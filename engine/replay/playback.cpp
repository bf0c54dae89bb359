#include "engine/replay/playback.h"

namespace ww {

GameState playRecording(const Definitions& definitions, const Map& map, const Recording& recording,
                        const FrameObserver& observe) {
    Events events;
    GameState state = startLevel(definitions, map, recording.options, events);
    for (auto frame = recording.frames.begin();; ++frame) {
        if (observe)
            observe(state, events);
        if (frame == recording.frames.end() || state.outcome != Outcome::Playing)
            return state;
        events = {};
        step(definitions, state, frame->input, frame->tics, events);
    }
}

}  // namespace ww
