// What the mouse does in a 3D view, with the brushes of the map.
#pragma once

#include "engine/render/pointing.h"

#include <QString>

namespace ww {

class Workbench;

/// A flat goes on the floor or the ceiling, whichever is pointed at, and an object aimed at a wall stands before it.
void paintPointed(Workbench& workbench, const Pointed& pointed, Qt::MouseButton button);
void pickPointed(Workbench& workbench, const Pointed& pointed, Qt::MouseButton button);
/// Removes the object there, or else the wall or door.
void deletePointed(Workbench& workbench, const Pointed& pointed);
void selectPointed(Workbench& workbench, const Pointed& pointed, bool adds);

/// Such as "7,2: Grey stone 1".
[[nodiscard]] QString describePointed(const Workbench& workbench, const Pointed& pointed);

}  // namespace ww
