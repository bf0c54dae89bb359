// A skill goes by its number everywhere, as it does on the command line and in the checker's messages.
#pragma once

#include "engine/rules/edition.h"

#include <array>

namespace ww {

constexpr std::array<const char*, kHardestSkill + 1> kSkillNames{"Skill 0, easiest", "Skill 1", "Skill 2",
                                                                 "Skill 3, hardest"};
/// By the least skill on which an object appears.
constexpr std::array<const char*, kHardestSkill + 1> kLeastSkillNames{"Every skill", "Skill 1 and up", "Skill 2 and up",
                                                                      "Skill 3"};

}  // namespace ww
