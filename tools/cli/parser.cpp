#include "tools/cli/parser.h"

#include "formats/base/text.h"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <cstdio>
#include <iostream>
#include <sstream>

namespace ww::cli {
namespace {

void declareArgument(CLI::App& app, const Argument& argument) {
    CLI::Option* option = std::visit(
        [&]<typename T>(T* target) {
            if constexpr (std::is_same_v<T, bool>)
                return app.add_flag(argument.name, *target, argument.help);
            else
                return app.add_option(argument.name, *target, argument.help);
        },
        argument.target);
    // The library would take a leading zero for octal.
    if (std::holds_alternative<int*>(argument.target) || std::holds_alternative<std::optional<int>*>(argument.target)) {
        option->transform([](const std::string& text) {
            const auto number = numberIn<int>(text);
            return number ? std::to_string(*number) : text;
        });
    }
    option->required(argument.required);
    // A repeated option takes one value each time, or it would swallow a positional argument after it.
    if (argument.name.starts_with('-'))
        option->allow_extra_args(false);
    if (!argument.choices.empty())
        option->check(CLI::IsMember(argument.choices));
}

ExitStatus runAndReport(Command& command) {
    auto status = command.run();
    if (status && (std::fflush(stdout) != 0 || std::ferror(stdout) != 0))
        status = fail("standard output", "cannot be written");
    if (!status)
        fmt::print(stderr, "error: {}\n", status.error().describe());
    return status.value_or(ExitStatus::BadInput);
}

}  // namespace

ExitStatus parseAndRun(const Commands& commands, int argc, const char* const* argv) {
    CLI::App app("Reads, checks, plays and converts Wolfenstein 3D game data.", "wolfwright-cli");
    app.set_version_flag("--version", "wolfwright-cli " WOLFWRIGHT_VERSION);
    app.footer("Exit status: 0 done; 1 the answer is no; 2 bad input or usage, or a failed write.");
    app.require_subcommand(0, 1);
    for (const auto& command : commands) {
        CLI::App* subcommand = app.add_subcommand(command->name(), command->summary());
        for (const Argument& argument : command->arguments())
            declareArgument(*subcommand, argument);
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        // Only fmt writes Unicode to a Windows console.
        std::ostringstream complaint;
        const int status = app.exit(error, std::cout, complaint);
        fmt::print(stderr, "{}", complaint.str());
        return status == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }

    for (const auto& command : commands) {
        if (app.got_subcommand(command->name()))
            return runAndReport(*command);
    }
    fmt::print(stderr, "{}", app.help());
    return ExitStatus::BadInput;
}

}  // namespace ww::cli
