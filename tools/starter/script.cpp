#include "tools/starter/script.h"

#include <fmt/format.h>

#include <charconv>
#include <iomanip>
#include <sstream>

namespace ww::starter {

Result<std::vector<Word>> readWords(const Path& folder) {
    const std::vector<Path> files = entriesOf(folder);
    if (files.empty())
        return fail(toUtf8(folder), "holds no scripts");
    std::vector<Word> words;
    for (const Path& file : files) {
        WW_TRY(const Bytes bytes, readFile(file));
        std::istringstream lines{std::string(asText(bytes))};
        int number = 0;
        for (std::string line; std::getline(lines, line);) {
            ++number;
            std::istringstream in(line);
            for (std::string text; in >> std::quoted(text) && !text.starts_with('#');)
                words.push_back({text, toUtf8(file), number});
        }
    }
    return words;
}

bool Script::accept(std::string_view text) {
    const bool found = !atEnd() && (*m_words)[m_next].text == text;
    m_next += found ? 1 : 0;
    return found;
}

std::string Script::word() {
    const std::string& text = take();
    return text.starts_with('$') ? valueOf(text) : text;
}

double Script::number() {
    return evaluate(take());
}

std::vector<int> Script::integers() {
    if (!accept("{"))
        reject("expected { and a list of numbers");
    std::vector<int> list{integer()};
    while (!accept("}"))
        list.push_back(integer());
    return list;
}

void Script::eachCell(const std::function<void(TilePos, char)>& visit) {
    if (!accept("{"))
        reject("expected { and rows of characters");
    for (int y = 0; !accept("}"); ++y) {
        const std::string& row = take();
        for (int x = 0; x < std::ssize(row); ++x)
            visit({x, y}, row[x]);
    }
}

std::string Script::argument() {
    const std::string& text = take();
    if (text.find('$') != std::string::npos && text.find_first_of("+-*") != std::string::npos)
        return fmt::format("{:f}", evaluate(text));
    return text.starts_with('$') ? valueOf(text) : text;
}

void Script::skipBlock() {
    if (!accept("{"))
        reject("expected {");
    for (int depth = 1; depth > 0;) {
        const std::string& text = take();
        depth += text == "{" ? 1 : text == "}" ? -1 : 0;
    }
}

void Script::reject(std::string cause) const {
    const Word& last = m_words->at(m_next - 1);
    throw ScriptError{failAtLine(last.file, last.line, 0, std::move(cause)).value()};
}

const std::string& Script::take() {
    if (atEnd())
        reject("the file ends in the middle of a statement");
    return (*m_words)[m_next++].text;
}

const std::string& Script::valueOf(std::string_view name) const {
    const auto found = m_arguments.find(name.substr(1));
    if (found == m_arguments.end())
        reject(fmt::format("there is no argument {}", name));
    return found->second;
}

double Script::evaluate(std::string_view sum) const {
    if (const auto sign = sum.find_last_of("+-"); sign != std::string_view::npos)
        return (sign == 0 ? 0 : evaluate(sum.substr(0, sign))) +
               (sum[sign] == '-' ? -1 : 1) * evaluate(sum.substr(sign + 1));
    if (const auto times = sum.find('*'); times != std::string_view::npos)
        return evaluate(sum.substr(0, times)) * evaluate(sum.substr(times + 1));
    if (sum.starts_with('$'))
        return evaluate(valueOf(sum));
    if (sum.starts_with("0x"))
        return static_cast<double>(std::strtol(std::string(sum).c_str(), nullptr, 16));
    double value = 0;
    if (sum.empty() || std::from_chars(sum.data(), sum.data() + sum.size(), value).ptr != sum.data() + sum.size())
        reject(fmt::format("expected a number, not \"{}\"", sum));
    return value;
}

}  // namespace ww::starter
