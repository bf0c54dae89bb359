#include "formats/base/console.h"

namespace ww {

bool connectStandardStreams() {
    return true;
}

}  // namespace ww
