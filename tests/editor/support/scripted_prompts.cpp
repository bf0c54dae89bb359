#include "tests/editor/support/scripted_prompts.h"

#include "tests/support/test.h"

namespace ww::test {

std::optional<Path> ScriptedPrompts::choosePath(const FileRequest& request) {
    suggested = request.start;
    if (m_paths.empty()) {
        QTest::qFail(qPrintable("Unexpected file dialog: " + request.title), __FILE__, __LINE__);
        return std::nullopt;
    }
    std::optional<Path> path = m_paths.front();
    m_paths.pop_front();
    return path;
}

int ScriptedPrompts::ask(const Question& question) {
    questions << (question.text + ' ' + question.details).trimmed();
    if (m_choices.isEmpty() && otherwise)
        m_choices << otherwise(question);
    const qsizetype index = m_choices.isEmpty() ? -1 : question.choices.indexOf(m_choices.takeFirst());
    if (index < 0)
        QTest::qFail(qPrintable("Unexpected question: " + question.text), __FILE__, __LINE__);
    return static_cast<int>(index < 0 ? question.choices.size() - 1 : index);
}

void ScriptedPrompts::showError(const QString& what, const Error& error) {
    errors << what + ' ' + text(error.describe());
}

}  // namespace ww::test
