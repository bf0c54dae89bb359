#include "formats/base/result.h"

#include <fmt/format.h>

namespace ww {

std::string Error::describe() const {
    std::string place = file;
    if (offset)
        place += fmt::format(", offset {:#x}", *offset);
    if (line > 0)
        place += fmt::format(", line {}", line);
    if (column > 0)
        place += fmt::format(", column {}", column);
    return place.empty() ? cause : fmt::format("{}: {}", place, cause);
}

Failure fail(std::string cause) {
    return Failure(Error{.cause = std::move(cause)});
}

Failure fail(std::string file, std::string cause) {
    return Failure(Error{.file = std::move(file), .cause = std::move(cause)});
}

Failure failAtOffset(std::string file, std::size_t offset, std::string cause) {
    return Failure(Error{.file = std::move(file), .cause = std::move(cause), .offset = offset});
}

Failure failAtLine(std::string file, int line, int column, std::string cause) {
    return Failure(Error{.file = std::move(file), .cause = std::move(cause), .line = line, .column = column});
}

}  // namespace ww
