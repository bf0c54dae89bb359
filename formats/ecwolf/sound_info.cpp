#include "formats/ecwolf/sound_info.h"

#include "formats/base/text.h"

namespace ww {
namespace {

/// One name, or several in braces.
std::vector<std::string> readSoundNames(Scanner& scanner, std::string (*cased)(std::string_view)) {
    if (!scanner.take("{"))
        return {cased(scanner.nextName().text)};
    std::vector<std::string> names;
    while (scanner.inBlock())
        names.push_back(cased(scanner.nextName().text));
    return names;
}

void readSoundStatement(Scanner& scanner, SoundInfo& info) {
    const Token word = scanner.nextName();
    const std::string name = lowerCased(word.text);
    if (name == "$alias" || name == "$random") {
        const std::string alias = lowerCased(scanner.nextName().text);
        info.lumps.erase(alias);
        info.choices[alias] = readSoundNames(scanner, lowerCased);
    } else if (name == "$musicalias") {
        const std::string alias = upperCased(scanner.nextName().text);
        info.musicAliases[alias] = upperCased(scanner.nextName().text);
    } else if (name.starts_with("$if")) {
        while (name != "$ifwolf3d" && !scanner.atEnd() && !scanner.next().is("$endif")) {
        }
    } else if (!name.starts_with('$')) {
        info.choices.erase(name);
        info.lumps[name] = readSoundNames(scanner, upperCased);
    } else if (name != "$endif") {
        // The other commands tune how sounds are mixed.
        while (!scanner.atEnd() && !scanner.peek().startsLine)
            scanner.next();
    }
}

}  // namespace

SoundInfo readSoundInfo(ScriptFiles& files) {
    SoundInfo info;
    files.readAll("SNDINFO",
                  {{"$alias", "$random", "$musicalias"}, [&](Scanner& scanner) { readSoundStatement(scanner, info); }});
    return info;
}

}  // namespace ww
