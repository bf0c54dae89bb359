#pragma once

#include "formats/base/text.h"
#include "formats/ecwolf/script_files.h"

#include <set>

namespace ww {

/// What there is to say of a mod's scripts and levels.
class Remarks {
public:
    /// Names something that ECWolf may well know but that is not played here, where it is first met.
    void addUnplayed(std::string_view subject, Error where) {
        if (m_subjects.size() < kMostMistakes && m_subjects.insert(lowerCased(subject)).second)
            m_unplayed.push_back(std::move(where));
    }
    [[nodiscard]] const std::vector<Error>& unplayed() const { return m_unplayed; }

    Mistakes mistakes;

private:
    std::set<std::string> m_subjects;
    std::vector<Error> m_unplayed;
};

}  // namespace ww
