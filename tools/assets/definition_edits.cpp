#include "tools/assets/definition_edits.h"

#include "tools/definitions/field_edits.h"
#include "tools/project/project.h"

namespace ww {
namespace {

/// False if there was nothing to write.
Result<bool> writeFieldsOf(Project& project, EntryList list, const std::vector<WantedField>& wanted, bool isFirstPass) {
    const auto game = project.sharedDefinitions();
    const std::vector<Field> fields = fieldsOf(list, *game);
    std::string text = project.definitionsJson();
    for (const auto& [key, name, value, isStated] : wanted) {
        if (key.list != list)
            continue;
        const Field& field = *std::ranges::find(fields, name, &Field::key);
        if ((isStated && isFirstPass) || field.get({*game, key}) != value) {
            WW_TRY(text, withField({text, game, game}, key, field, value));
        }
    }
    if (text == project.definitionsJson())
        return false;
    WW_CHECK(project.setDefinitionsJson(std::move(text)));
    return true;
}

}  // namespace

DefinitionsFile definitionsFileOf(const Project& project) {
    Project bare = project;
    // What lies beneath the file was read when the project was.
    std::ignore = bare.setDefinitionsJson({});
    return {project.definitionsJson(), bare.sharedDefinitions(), project.sharedDefinitions()};
}

Result<> setFields(Project& project, const std::vector<WantedField>& wanted) {
    using enum EntryList;
    for (const EntryList list : {Actors, States, Weapons, Pickups, Objects, Tiles, Sounds, Music, Levels}) {
        // Writing one entry can change another that is like it, which must then be put back.
        bool wrote = std::ranges::any_of(wanted, [&](const WantedField& one) { return one.key.list == list; });
        for (std::size_t pass = 0; wrote && pass <= wanted.size(); ++pass) {
            WW_TRY(wrote, writeFieldsOf(project, list, wanted, pass == 0));
        }
    }
    return {};
}

}  // namespace ww
