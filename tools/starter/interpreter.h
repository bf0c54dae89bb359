#pragma once

#include "tools/starter/script.h"

#include <fmt/format.h>

namespace ww::starter {

/// What the scripts for art, sound and levels share: blocks, `let`, `define` and `if`. A statement passes a Setting
/// on to those inside it.
template <typename Setting>
class Interpreter {
public:
    virtual ~Interpreter() = default;

    /// Runs the files of a folder as one script, in the order of their names.
    [[nodiscard]] Result<> run(const Path& folder) {
        WW_TRY(m_words, readWords(folder));
        try {
            for (Script script(m_words); !script.atEnd();)
                statement(script, {});
        } catch (const ScriptError& mistake) {
            return Failure(mistake.error);
        }
        return {};
    }

protected:
    /// Reads and does the rest of a statement. Returns false if `name` is no command.
    virtual bool perform(const std::string& name, Script& script, const Setting& setting) = 0;

    void statement(Script& script, const Setting& setting) {
        const std::string name = script.word();
        if (name == "{") {
            while (!script.accept("}"))
                statement(script, setting);
        } else if (name == "let") {
            const std::string constant = script.word();
            script.bind(constant, script.argument());
        } else if (name == "define") {
            define(script);
        } else if (name == "if") {
            if (script.number() > 0)
                statement(script, setting);
            else
                script.skipBlock();
        } else if (!perform(name, script, setting)) {
            Definition called = script.lookUp(m_definitions, name, "command");
            for (const std::string& parameter : called.parameters)
                called.body.bind(parameter, script.argument());
            statement(called.body, setting);
        }
    }

    /// Runs the next statement once in each setting.
    void inEach(Script& script, const std::vector<Setting>& settings) {
        const Script start = script;
        for (const Setting& setting : settings)
            statement(script = start, setting);
    }

private:
    struct Definition {
        std::vector<std::string> parameters;
        Script body;
    };

    void define(Script& script) {
        const std::string name = script.word();
        std::vector<std::string> parameters;
        while (!Script(script).accept("{"))
            parameters.push_back(script.word());
        if (!m_definitions.emplace(name, Definition{std::move(parameters), script}).second)
            script.reject(fmt::format("\"{}\" is defined twice", name));
        script.skipBlock();
    }

    std::vector<Word> m_words;
    std::map<std::string, Definition> m_definitions;
};

}  // namespace ww::starter
