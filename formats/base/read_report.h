#pragma once

#include "formats/base/result.h"

#include <string>
#include <vector>

namespace ww {

/// What a reader has to say about files that it could read, in whole or in part.
struct ReadReport {
    std::vector<std::string> notes;  ///< Oddities that lose nothing.
    std::vector<Error> damage;       ///< What could not be read. Saving over such files would lose it for good.
};

}  // namespace ww
