#pragma once

#include "formats/ecwolf/lumps.h"
#include "formats/ecwolf/scanner.h"

#include <functional>

namespace ww {

constexpr std::size_t kMaxScriptBytes = std::size_t{4} << 20;
constexpr std::size_t kMaxAllScriptBytes = std::size_t{16} << 20;
constexpr std::size_t kDeepestInclude = 16;
constexpr std::size_t kMostMistakes = 200;

/// What is wrong in a mod's scripts, in the order in which it was found.
class Mistakes {
public:
    /// One that is already listed, or past the limit, is dropped.
    void add(Error error);
    [[nodiscard]] const std::vector<Error>& all() const { return m_errors; }

private:
    std::vector<Error> m_errors;
};

/// Reads a mod's scripts within the limits. After a mistake it goes on with the next statement.
class ScriptFiles {
public:
    /// One kind of script.
    struct Grammar {
        std::vector<std::string_view> keywords;  ///< That its statements start with.
        std::function<void(Scanner&)> readStatement;
    };

    /// Both must outlive this.
    ScriptFiles(const LumpDirectory& lumps, Mistakes& mistakes) : m_lumps(lumps), m_mistakes(mistakes) {}

    [[nodiscard]] const LumpDirectory& lumps() const { return m_lumps; }
    [[nodiscard]] Mistakes& mistakes() const { return m_mistakes; }

    void read(const Lump& lump, const Grammar& grammar);
    /// Every root lump of this name.
    void readAll(std::string_view name, const Grammar& grammar);
    /// The file that a statement names.
    void include(const Scanner& from, const Token& path, const Grammar& grammar);

private:
    const LumpDirectory& m_lumps;
    Mistakes& m_mistakes;
    std::vector<std::string> m_open;
    std::size_t m_bytesRead = 0;
};

}  // namespace ww
