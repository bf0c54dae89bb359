#include "tools/cli/commands.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

bool isOption(const Argument& argument) {
    return argument.name.starts_with('-');
}

std::string replaced(std::string text, char from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, 1, to);
    return text;
}

void printManPage(const Commands& commands) {
    fmt::print(R"(.TH WOLFWRIGHT\-CLI 1 "" "Wolfwright {}"
.SH NAME
wolfwright\-cli \- read, check, play and convert Wolfenstein 3D game data
.SH SYNOPSIS
.B wolfwright\-cli
.I COMMAND
.RI [ ARGUMENTS ]
.SH DESCRIPTION
The toolchain of the Wolfwright editor, for scripts and CI. It needs no display or sound device.
Results go to standard output, and messages to standard error.
.SH COMMANDS
)",
               WOLFWRIGHT_VERSION);
    for (const auto& command : commands) {
        fmt::print(".SS {}\n{}.\n", command->name(), command->summary());
        for (const Argument& argument : command->arguments()) {
            const bool takesValue = isOption(argument) && !std::holds_alternative<bool*>(argument.target);
            const std::string value =
                argument.choices.empty() ? "VALUE" : fmt::format("{}", fmt::join(argument.choices, "|"));
            fmt::print(".TP\n\\fB{}\\fR {}\n\\&{}.\n", replaced(replaced(argument.name, '-', "\\-"), ',', ", "),
                       takesValue ? value : "", argument.help);
        }
    }
    fmt::print(
        ".SH EXIT STATUS\n0 done; 1 the answer is no; 2 bad input or usage, or a failed write.\n"
        ".SH SEE ALSO\n.BR wolfwright (1),\n.BR wolfwright\\-play (1)\n");
}

/// Offers commands, options and their fixed values. Anything else falls back to file names.
void printBashCompletion(const Commands& commands) {
    std::string names;
    std::string values;
    std::string options;
    for (const auto& command : commands) {
        names += command->name() + " ";
        options += fmt::format("        {},*,-*) words='--help", command->name());
        for (const Argument& argument : command->arguments()) {
            if (isOption(argument))
                options += " " + replaced(argument.name, ',', " ");
            if (isOption(argument) && !argument.choices.empty())
                values += fmt::format("        {},{},*) words='{}' ;;\n", command->name(), argument.name,
                                      fmt::join(argument.choices, " "));
        }
        options += "' ;;\n";
    }
    fmt::print(R"(_wolfwright_cli() {{
    local words=
    ((COMP_CWORD == 1)) && words='{}--help --version'
    case "${{COMP_WORDS[1]}},$3,$2" in
{}{}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _wolfwright_cli wolfwright-cli
)",
               names, values, options);
}

class DescribeCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "describe"; }
    [[nodiscard]] std::string summary() const override {
        return "Print this program's man page, or its completion for Bash";
    }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return {{"FORM", &m_form, "man or bash", true, {"man", "bash"}}};
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        (m_form == "man" ? printManPage : printBashCompletion)(allCommands());
        return ExitStatus::Done;
    }

private:
    std::string m_form;
};

}  // namespace

std::unique_ptr<Command> makeDescribeCommand() {
    return std::make_unique<DescribeCommand>();
}

}  // namespace ww::cli
