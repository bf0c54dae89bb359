#include "formats/base/safe_name.h"

#include "formats/base/text.h"

#include <algorithm>

namespace ww {
namespace {

/// Windows opens a device for these, in any folder and with any extension.
bool isDeviceName(std::string_view name) {
    std::string stem = upperCased(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    if (stem.size() == 4 && (stem.starts_with("COM") || stem.starts_with("LPT")))
        return stem[3] >= '0' && stem[3] <= '9';
    return stem == "CON" || stem == "PRN" || stem == "AUX" || stem == "NUL";
}

}  // namespace

bool isSafeFileName(std::string_view name) {
    const auto isControl = [](char letter) { return static_cast<unsigned char>(letter) < ' '; };
    // Windows drops dots and spaces at the end, which would turn ".. " into "..".
    return !name.empty() && name.back() != '.' && name.back() != ' ' &&
           name.find_first_of("/\\:") == std::string_view::npos && std::ranges::none_of(name, isControl) &&
           !isDeviceName(name);
}

bool isSafeRelativePath(std::string_view name) {
    for (auto slash = name.find('/'); slash != std::string_view::npos; slash = name.find('/')) {
        if (!isSafeFileName(name.substr(0, slash)))
            return false;
        name.remove_prefix(slash + 1);
    }
    return isSafeFileName(name);
}

}  // namespace ww
