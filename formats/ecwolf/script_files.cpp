#include "formats/ecwolf/script_files.h"

#include "formats/base/safe_name.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

namespace ww {

void Mistakes::add(Error error) {
    const auto isSame = [&](const Error& other) {
        return other.line == error.line && other.cause == error.cause && other.file == error.file;
    };
    if (m_errors.size() < kMostMistakes && std::ranges::none_of(m_errors, isSame))
        m_errors.push_back(std::move(error));
}

void ScriptFiles::read(const Lump& lump, const Grammar& grammar) {
    // So that a great many tiny files cannot be included for nothing.
    constexpr std::size_t kLeastCharge = 1024;
    if (m_bytesRead > kMaxAllScriptBytes) {
        m_mistakes.add({lump.path, fmt::format("is not read, since the scripts come to more than the limit of {} bytes",
                                               kMaxAllScriptBytes)});
        return;
    }
    m_bytesRead += std::max(lump.bytes.size(), kLeastCharge);
    if (const auto readable =
            lump.bytes.check().and_then([&] { return checkLength({lump.path, lump.bytes}, kMaxScriptBytes); });
        !readable) {
        m_mistakes.add(readable.error());
        return;
    }
    m_open.push_back(lump.path);
    Scanner scanner(lump.path, asText(lump.bytes.view()));
    for (std::size_t failures = 0; failures < kMostMistakes;) {
        const std::size_t start = scanner.position();
        try {
            if (scanner.atEnd())
                break;
            grammar.readStatement(scanner);
        } catch (const ScriptFailure& failure) {
            ++failures;
            m_mistakes.add(failure.error);
            if (scanner.position() == start)
                scanner.next();
            scanner.resumeAt(grammar.keywords);
        }
    }
    m_open.pop_back();
}

void ScriptFiles::readAll(std::string_view name, const Grammar& grammar) {
    for (const Lump* lump : m_lumps.scriptsNamed(name))
        read(*lump, grammar);
}

void ScriptFiles::include(const Scanner& from, const Token& path, const Grammar& grammar) {
    const Lump* lump = m_lumps.findByPath(path.text);
    const std::string name = quotedExcerpt(path.text);
    if (lump == nullptr)
        m_mistakes.add(from.errorAt(path, isSafeRelativePath(path.text)
                                              ? fmt::format("the mod has no file {}", name)
                                              : fmt::format("the path {} leads out of the mod", name)));
    else if (std::ranges::count(m_open, lump->path) > 0)
        m_mistakes.add(from.errorAt(path, fmt::format("{} includes itself, in a loop", name)));
    else if (m_open.size() > kDeepestInclude)
        m_mistakes.add(
            from.errorAt(path, fmt::format("includes are nested deeper than the limit of {}", kDeepestInclude)));
    else
        read(*lump, grammar);
}

}  // namespace ww
