#include "formats/base/console.h"
#include "tools/play/player_app.h"

#include <fmt/format.h>

#include <thread>
#include <utility>

namespace {

ww::Result<> runPlayer(const std::vector<std::string>& words) {
    WW_TRY(const ww::PlayerArguments arguments, ww::parsePlayerArguments(words));
    if (!arguments.answer.empty()) {
        fmt::print("{}", arguments.answer);
        return {};
    }
    WW_TRY(ww::PlayerSetup setup, ww::preparePlayer(arguments));
    WW_TRY(const auto window, ww::GameWindow::open(arguments.width, arguments.height));
    window->setFullScreen(arguments.fullScreen);
    ww::PlayerApp player(std::move(setup), *window);
    if (!player.silence().empty())
        fmt::print(stderr, "{}\n", player.silence());

    using Clock = std::chrono::steady_clock;
    for (auto last = Clock::now(), now = last; player.frame(now - last); last = std::exchange(now, Clock::now())) {
        // Showing a frame waits for the display where it can. Elsewhere this keeps the loop from spinning.
        std::this_thread::sleep_until(now + window->refreshPeriod() * 0.9);
    }
    return player.finish();
}

}  // namespace

int main(int argc, char** argv) {
    const bool hasReader = ww::connectStandardStreams();
    const auto result = runPlayer({argv + 1, argv + argc});
    if (!result && hasReader)
        fmt::print(stderr, "error: {}\n", result.error().describe());
    else if (!result)
        ww::showErrorBox(result.error().describe());
    return result ? 0 : 2;
}
