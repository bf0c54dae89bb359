#pragma once

#include "tools/edit/brush.h"

#include <Qt>

namespace ww {

class Workbench;

/// Adds the drawing and selecting tools and their commands. The features DrawingOptions, SelectionEditor and
/// StampTool exist afterwards.
void installMapTools(Workbench& bench);

/// Gives a button a brush, and changes to the pencil if the active tool would not paint with it.
void takeUpBrush(Workbench& bench, Qt::MouseButton button, const Brush& brush);

}  // namespace ww
