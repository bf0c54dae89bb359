#pragma once

#include "engine/render/scene_parts.h"

namespace ww {

constexpr int kAuthenticViewWidth = 304;
constexpr int kAuthenticViewHeight = 152;

/// The 3D view as the DOS game draws it, on a canvas of the size above.
void drawAuthenticView(const Scene& scene, Canvas canvas);

}  // namespace ww
