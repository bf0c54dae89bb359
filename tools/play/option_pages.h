// The menu pages that change the play settings. `settings` and `menu` must outlive what is returned.
#pragma once

#include "engine/session/play_options.h"
#include "tools/play/menu.h"

namespace ww {

[[nodiscard]] MenuItem optionItem(const PlayOption& option, PlaySettings& settings);
/// Opens the page of a group's options. That of the controls leads on to the keys.
[[nodiscard]] MenuItem groupItem(OptionGroup group, PlaySettings& settings, Menu& menu);

}  // namespace ww
