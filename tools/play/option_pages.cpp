#include "tools/play/option_pages.h"

namespace ww {
namespace {

MenuPage keysPage(Bindings& bindings, Menu& menu) {
    MenuPage page{"Keys"};
    for (const ControlInfo& info : allControls()) {
        const auto bind = [&bindings, &info](const std::string& key) { bindings.bind(info.control, key); };
        page.items.push_back({.label = std::string(info.label),
                              .value = bindings.describe(info.control),
                              .help = "Enter adds a key, and Delete clears them.",
                              .choose = [&menu, bind] { menu.awaitKey(bind); },
                              .clear = [&bindings, &info] { bindings.clear(info.control); }});
    }
    page.items.push_back({.label = "Restore the defaults", .choose = [&bindings] { bindings = {}; }});
    return page;
}

MenuPage groupPage(OptionGroup group, PlaySettings& settings, Menu& menu) {
    MenuPage page{std::string(kOptionGroupNames[static_cast<std::size_t>(group)])};
    for (const PlayOption& option : playOptions()) {
        if (option.group == group)
            page.items.push_back(optionItem(option, settings));
    }
    if (group == OptionGroup::Controls) {
        const auto keys = [&] { return keysPage(settings.controls.bindings, menu); };
        page.items.push_back({.label = "Keys...", .choose = [&menu, keys] { menu.open(keys); }});
    }
    return page;
}

}  // namespace

MenuItem optionItem(const PlayOption& option, PlaySettings& settings) {
    const auto adjust = [&](int change) {
        const int count = static_cast<int>(option.choices.size());
        const int next = option.get(settings).value_or(-change) + change;
        // A volume must not wrap from silent to full.
        option.set(settings,
                   option.kind == PlayOption::Kind::Scale ? std::clamp(next, 0, count - 1) : (next + count) % count);
    };
    return {.label = option.label, .value = option.describe(settings), .help = option.help, .adjust = adjust};
}

MenuItem groupItem(OptionGroup group, PlaySettings& settings, Menu& menu) {
    const auto page = [group, &settings, &menu] { return groupPage(group, settings, menu); };
    return {.label = std::string(kOptionGroupNames[static_cast<std::size_t>(group)]) + "...",
            .choose = [&menu, page] { menu.open(page); }};
}

}  // namespace ww
