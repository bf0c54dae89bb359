#pragma once

#include "formats/audio/sounds.h"
#include "formats/exchange/capture.h"

namespace ww {

struct CapturedTrack {
    Music music;                 ///< It may have more events than a track can hold.
    std::optional<int> movedTo;  ///< The channel that plays the notes of channel 0, if that had any.
    int droppedNotes = 0;        ///< Those of the least used channel, if all nine played.
};

/// A capture as a track that keeps off the effects' channel, and sounds the same whatever played before it.
/// `mostSeconds` is 0 for all of it.
[[nodiscard]] CapturedTrack trackOfCapture(const Capture& capture, int mostSeconds = 0);

}  // namespace ww
