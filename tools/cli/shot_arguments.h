#pragma once

#include "tools/analysis/hearing.h"
#include "tools/cli/command.h"

namespace ww::cli {

/// --from, --open and --at, which describe a shot.
class ShotArguments {
public:
    [[nodiscard]] Argument from();
    [[nodiscard]] Argument open();
    [[nodiscard]] Argument at();

    /// Empty without --from.
    [[nodiscard]] Result<std::optional<Hearing>> hear(const Definitions& definitions, const Map& map,
                                                      const Survey& survey) const;

private:
    std::string m_from;
    std::string m_at;
    std::vector<std::string> m_open;
};

}  // namespace ww::cli
