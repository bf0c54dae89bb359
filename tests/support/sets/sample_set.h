#pragma once

#include "formats/gameset/game_set.h"
#include "formats/storage/transaction.h"

#include <QByteArray>

// Small sets made from nothing, and ways to look at what a save left on the disk.
namespace ww::test {

/// A walled map with a player and some scattered codes. The same seed gives the same map.
[[nodiscard]] Map sampleMap(std::string name, int seed, int side = 64, int planeCount = 3);
[[nodiscard]] IndexedImage sampleImage(int width, int height, int seed);
[[nodiscard]] IndexedImage sampleSprite(int side, int seed);

[[nodiscard]] MapSet sampleMaps(int count = 2);
/// A font, three pictures, two tiles, a text and a demo.
[[nodiscard]] GraphicsFile sampleGraphics();
/// Three wall pages, three sprites and three sounds, the middle one of each absent.
[[nodiscard]] SwapFile sampleSwap(int artSize = kOriginalArtSize);
/// Four effects and two tracks.
[[nodiscard]] AudioFile sampleAudio();
[[nodiscard]] GameSet sampleSet();

/// Writes a set's files into a folder, which it makes and returns.
Path writeSetFiles(const GameSet& set, const Path& folder, const std::string& extension = "WL6");

/// The files directly in a folder.
[[nodiscard]] FileContents contentsOf(const Path& folder);
/// The names of the files that differ, with spaces between.
[[nodiscard]] QString differences(const FileContents& a, const FileContents& b);

[[nodiscard]] Bytes bytesFromHex(const QByteArray& hex);
[[nodiscard]] NamedBlob named(std::string name, Bytes bytes);
/// Overwrites a little-endian number.
void poke(Bytes& bytes, std::size_t offset, std::size_t value, std::size_t size);

}  // namespace ww::test
