#pragma once

class QWidget;

namespace ww {

class DrawingOptions;
class Workbench;

/// Chooses whether flats go on floors or on ceilings, and says so if the mod's engine would not draw them.
[[nodiscard]] QWidget* makeSurfaceForm(Workbench& bench, DrawingOptions& options);

}  // namespace ww
