#pragma once

#include "tools/analysis/hearing.h"
#include "tools/cli/command.h"

namespace ww::cli {

/// --from and --open, which describe a shot.
class ShotArguments {
public:
    [[nodiscard]] Argument from();
    [[nodiscard]] Argument open();

    /// Empty without --from.
    [[nodiscard]] Result<std::optional<Hearing>> hear(const Definitions& definitions, const Map& map,
                                                      const Survey& survey) const;

private:
    std::string m_from;
    std::vector<std::string> m_open;
};

}  // namespace ww::cli
