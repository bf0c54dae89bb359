// One sound on its own: its length, its shape, and how it plays on each device.
#pragma once

#include "formats/exchange/wav.h"
#include "tools/assets/shelf.h"

#include <stop_token>

namespace ww {

class SoundSystem;

/// "MIDI", "Ogg" and so on for a file that a mod keeps in place of the game's own form of sound. Otherwise empty.
[[nodiscard]] std::string_view heldFormOf(Shelf shelf, const Asset& sound);
/// 0 if there is nothing to play.
[[nodiscard]] double secondsOf(Shelf shelf, const Asset& sound);

/// The names of the devices that play a shelf. Below, `device` is an index into these.
[[nodiscard]] std::vector<std::string_view> devicesOf(Shelf shelf);

/// Starts the sound in place of whatever the system was playing. Music repeats.
void startSound(SoundSystem& system, Shelf shelf, const Asset& sound, int device);
/// The same as a wave, with one pass of music. Cut short when asked to stop.
[[nodiscard]] Wave renderSound(Shelf shelf, const Asset& sound, int device, const std::stop_token& stop = {});

struct SoundShape {
    std::vector<float> peaks;  ///< The highest level, from 0 to 1, in each of some equal stretches.
    double seconds = 0;
};

/// What a device makes of a sound. One that is too long to render soon has its outline instead.
[[nodiscard]] SoundShape shapeOf(Shelf shelf, const Asset& sound, int device, int count, const std::stop_token& stop);
/// A likeness that is quick to make, in the same form: a sample's level, an effect's pitch, or how busy a track is.
[[nodiscard]] std::vector<float> outlineOf(Shelf shelf, const Asset& sound, int count);

}  // namespace ww
