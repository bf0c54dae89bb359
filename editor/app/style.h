#pragma once

namespace ww {

/// Gives the application Qt's Fusion style, flattened, and with what Fusion loses on a dark palette put back.
void useEditorStyle();

}  // namespace ww
