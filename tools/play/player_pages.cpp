// The pages of wolfwright-play's menu that start and end games.
#include "tools/play/option_pages.h"
#include "tools/play/player_app.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The slot `change` places on from `slot` in a list that holds it, going round at the ends.
int slotBeside(const std::vector<int>& list, int slot, int change) {
    return list[(std::ranges::find(list, slot) - list.begin() + std::ssize(list) + change) % std::ssize(list)];
}

}  // namespace

MenuPage PlayerApp::mainPage() {
    MenuPage page{m_setup.project.name()};
    if (m_session)
        page.items.push_back({.label = "Go on", .choose = [this] { m_menu.closeAll(); }});
    page.items.push_back({.label = "New game",
                          .help = "Arrows choose and change, Enter confirms, and Esc goes back.",
                          .choose = starting({.slot = m_slot})});
    addLevelItems(page);
    for (const PlayOption& option : playOptions()) {
        if (option.group == OptionGroup::Game)
            page.items.push_back(optionItem(option, m_settings));
    }
    for (const OptionGroup group :
         {OptionGroup::Quirks, OptionGroup::Picture, OptionGroup::Sound, OptionGroup::Controls})
        page.items.push_back(groupItem(group, m_settings, m_menu));
    page.items.push_back({.label = "Full screen",
                          .value = m_window.isFullScreen() ? "On" : "Off",
                          .help = "F11 or Alt and Enter do this at any time.",
                          .adjust = [this](int) { m_window.setFullScreen(!m_window.isFullScreen()); }});
    if (!demoPage().items.empty())
        page.items.push_back({.label = "Demos...", .choose = [this] { m_menu.open([this] { return demoPage(); }); }});
    page.items.push_back({.label = "Quit", .choose = [this] { m_quit = true; }});
    return page;
}

void PlayerApp::addLevelItems(MenuPage& page) {
    const Definitions& definitions = m_art.definitions();
    const auto episodeOf = [&](int slot) { return definitions.edition() == Edition::Spear ? 0 : slot / 10; };
    const int episode = episodeOf(m_slot);
    std::vector<int> levels;
    std::vector<int> firstLevels;
    for (const int slot : m_setup.project.set().usedSlots()) {
        if (episodeOf(slot) == episode)
            levels.push_back(slot);
        if (firstLevels.empty() || episodeOf(firstLevels.back()) != episodeOf(slot))
            firstLevels.push_back(slot);
    }
    page.items.push_back({.label = "Episode", .value = std::to_string(episode + 1), .adjust = [=, this](int change) {
                              m_slot = slotBeside(firstLevels, levels.front(), change);
                          }});
    page.items.push_back(
        {.label = "Level",
         .value = fmt::format("{}: {}", definitions.slotName(m_slot), m_setup.project.set().findMap(m_slot)->name),
         .adjust = [=, this](int change) { m_slot = slotBeside(levels, m_slot, change); }});
}

MenuPage PlayerApp::faultPage() {
    constexpr std::size_t kMostShown = 4;
    MenuPage page{"A fault in this map"};
    for (const Fault& fault : std::span(m_session->faults()).first(std::min(kMostShown, m_session->faults().size())))
        page.text += fault.describe() + "\n\n";
    if (m_session->canGoOn())
        page.items.push_back({.label = "Play on", .choose = [this] { m_menu.closeAll(); }});
    page.items.push_back({.label = "End the game", .choose = [this] {
                              endGame();
                              m_menu.closeAll();
                          }});
    return page;
}

MenuPage PlayerApp::demoPage() {
    MenuPage page{"Demos"};
    const GameSet& set = m_setup.project.set();
    for (int index = 0; set.graphics && index < set.graphics->demoCount(); ++index) {
        if (const auto demo = set.graphics->demo(index); demo && set.findMap(demo->slot)) {
            page.items.push_back({.label = fmt::format("Demo {}", index),
                                  .value = m_art.definitions().slotName(demo->slot),
                                  .choose = starting({.recording = recordingOf(*demo)})});
        }
    }
    return page;
}

std::function<void()> PlayerApp::starting(PlayRequest request) {
    return [this, request = std::move(request)] {
        m_nextRequest = request;
        m_menu.closeAll();
    };
}

}  // namespace ww
