#pragma once

#include "formats/base/files.h"
#include "formats/base/grid.h"

#include <cmath>
#include <functional>
#include <map>

namespace ww::starter {

struct Word {
    std::string text;
    std::string file;
    int line = 0;
};

/// What a script got wrong, thrown from any depth of it.
struct ScriptError {
    Error error;
};

/// The words of a folder's files, in the order of their names. `#` starts a comment, and quotes keep a phrase together.
[[nodiscard]] Result<std::vector<Word>> readWords(const Path& folder);

/// Reads a script's words in turn, putting the arguments of the current definition in for each $name.
class Script {
public:
    explicit Script(const std::vector<Word>& words) : m_words(&words) {}

    [[nodiscard]] bool atEnd() const { return m_next == m_words->size(); }
    /// Takes the next word only if it is this one.
    bool accept(std::string_view text);
    std::string word();
    /// A sum of products, without spaces: 12, -$stride, $first+8, 30-$aim*0.5.
    double number();
    int integer() { return static_cast<int>(std::lround(number())); }
    /// One or more, in braces.
    std::vector<int> integers();
    /// Reads rows of characters, in braces, and visits each with its column and row.
    void eachCell(const std::function<void(TilePos, char)>& visit);
    /// A word if it names something, and otherwise the value of its sum.
    std::string argument();
    void skipBlock();

    template <typename Value>
    [[nodiscard]] const Value& lookUp(const std::map<std::string, Value>& known, const std::string& name,
                                      const std::string& what) const {
        if (!known.contains(name))
            reject("there is no " + what + " \"" + name + '"');
        return known.at(name);
    }

    void bind(const std::string& name, std::string value) { m_arguments[name] = std::move(value); }
    /// Blames the word that was read last.
    [[noreturn]] void reject(std::string cause) const;

private:
    const std::string& take();
    [[nodiscard]] const std::string& valueOf(std::string_view name) const;
    [[nodiscard]] double evaluate(std::string_view sum) const;

    const std::vector<Word>* m_words;
    std::size_t m_next = 0;
    std::map<std::string, std::string, std::less<>> m_arguments;
};

}  // namespace ww::starter
