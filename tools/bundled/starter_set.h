#pragma once

#include "engine/art/game_art.h"
#include "tools/project/project.h"

namespace ww {

struct SoundBank;

/// Our own complete game, which is built into the programs. Its art and sound fill in for what another set lacks,
/// for showing and playing only. It is decoded on first use.
[[nodiscard]] const GameSet& starterSet();

/// A new, unsaved mod: the starter set, with the names of its own walls and objects.
[[nodiscard]] Project starterProject();
[[nodiscard]] std::string_view starterDefinitionsJson();

/// A project's art and sound, with the starter set's for whatever it lacks.
[[nodiscard]] GameArt shownArt(const Project& project);
[[nodiscard]] std::shared_ptr<const SoundBank> playedSounds(const Project& project);

}  // namespace ww
