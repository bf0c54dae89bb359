#pragma once

#include "formats/base/all_cores.h"
#include "formats/gameset/release.h"
#include "tools/check/check_context.h"
#include "tools/check/finding.h"
#include "tools/content/settings.h"

namespace ww {

class Project;

struct SkillReport {
    Totals totals;
    Completion completion;
    std::shared_ptr<const Access> access;  ///< Null if only the local rules were run.
};

struct MapReport {
    std::vector<Finding> findings;  ///< Errors first; then by rule, and in reading order.
    std::array<SkillReport, kHardestSkill + 1> skills;

    /// Leaves out what is silenced.
    [[nodiscard]] int count(Severity severity) const;
};

struct CheckOptions {
    bool localOnly = false;  ///< Leaves out the rules that need to know where the player can get to.
    /// Polled now and then. Once it returns true, the report is unfinished and must be thrown away.
    std::function<bool()> cancelled;
};

struct AppliedFix {
    std::string_view rule;
    std::optional<TilePos> where;
    std::string label;
};

/// Judges maps as parts of one mod. It is a snapshot of the project, which any number of threads may use at once.
class Checker {
public:
    Checker(const Project& project, Target target);

    [[nodiscard]] MapReport check(const Map& map, int slot, const CheckOptions& options = {}) const;
    /// The errors in the art, sound and scripts, which belong to no one map.
    [[nodiscard]] const std::vector<Finding>& assetFindings() const { return m_assetFindings; }
    /// Applies the safe fixes of findings that are not silenced, unless that would add an error.
    std::vector<AppliedFix> fix(Map& map, int slot) const;

    [[nodiscard]] const Target& target() const { return m_setting.target; }
    [[nodiscard]] const Definitions& definitions() const { return *m_setting.definitions; }

private:
    [[nodiscard]] bool losesUnexplainedCode(const Fix& fix) const;

    CheckSetting m_setting;
    ProjectSettings m_settings;
    Release m_release;
    bool m_hasOwnCodes;
    std::vector<Finding> m_assetFindings;
};

}  // namespace ww
