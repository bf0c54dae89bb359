#pragma once

#include "formats/base/result.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ww::cli {

enum class ExitStatus { Done = 0, No = 1, BadInput = 2 };

/// One argument of a command. Commands describe theirs as data so that only one file compiles the parser.
struct Argument {
    /// A bool is a flag, and a vector an option that may be repeated.
    using Target = std::variant<bool*, int*, std::optional<int>*, std::string*, std::vector<std::string>*>;

    std::string name;  ///< "SET" for a positional argument; "--map" or "-o,--output" for an option.
    Target target;
    std::string help;
    bool required = false;
    std::vector<std::string> choices;  ///< If not empty, the only values allowed.
};

/// One subcommand. Results go to standard output and messages to standard error; a failed Result exits with 2.
class Command {
public:
    virtual ~Command() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual std::string summary() const = 0;
    /// The targets are members of the command, and are filled in before run().
    [[nodiscard]] virtual std::vector<Argument> arguments() = 0;
    [[nodiscard]] virtual Result<ExitStatus> run() = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

}  // namespace ww::cli
