// All the sprites of one actor or weapon, worked on together.
#pragma once

#include "tools/assets/animations.h"
#include "tools/assets/shelf.h"
#include "tools/definitions/fields.h"
#include "tools/pixels/ramps.h"

namespace ww {

/// One moment of an animation.
struct Pose {
    std::string name;          ///< Of the first state that shows it.
    std::vector<int> sprites;  ///< One for each view, the front first, by the set's own numbers.
};

struct Figure {
    EntryKey key;
    std::string name;
    std::vector<Pose> poses;  ///< In the order of their sprites.

    /// Each once, in the order of the poses.
    [[nodiscard]] std::vector<int> sprites() const;
};

/// The actors and weapons whose sprites the set has places for.
[[nodiscard]] std::vector<Figure> figuresOf(const Project& project);
[[nodiscard]] std::optional<Figure> figureShowing(const Project& project, int sprite);
/// By its id or its name, in any letter case.
[[nodiscard]] Result<Figure> findFigure(const Project& project, std::string_view name);

/// Adds an actor or weapon like this one, with its own copy of each sprite and its own map codes.
[[nodiscard]] Result<Figure> copyFigure(Project& project, const Figure& model, const std::string& name);

/// A row for each pose that has eight views, and the other pictures in rows of eight.
[[nodiscard]] IndexedImage sheetOfFigure(const Project& project, const Figure& figure);
/// A GIF of the animation that shows a sprite, from that sprite's side. A figure that only stands is turned round.
[[nodiscard]] Result<Bytes> gifShowing(const Project& project, int sprite);

struct RampShare {
    int ramp = 0;
    double share = 0;  ///< Of the figure's pixels.
};

/// The most used first.
[[nodiscard]] std::vector<RampShare> rampsOfFigure(const Project& project, const Figure& figure, const Ramps& ramps);
[[nodiscard]] Result<> recolourFigure(Project& project, const Figure& figure, const ColourMap& map);

}  // namespace ww
