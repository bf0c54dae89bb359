#pragma once

#include "editor/workbench/prompts.h"

#include <deque>
#include <functional>

namespace ww::test {

/// Gives the answers that a test has lined up. A question with none lined up fails the test.
class ScriptedPrompts final : public Prompts {
public:
    /// The next file dialog chooses this path, or is cancelled.
    void willChoose(std::optional<Path> path) { m_paths.push_back(std::move(path)); }
    /// The next question gets the button with this text.
    void willAnswer(const QString& choice) { m_choices.push_back(choice); }

    [[nodiscard]] std::optional<Path> choosePath(const FileRequest& request) override;
    [[nodiscard]] int ask(const Question& question) override;
    void showError(const QString& what, const Error& error) override;

    /// Answers any question with no answer lined up, instead of failing the test.
    std::function<QString(const Question&)> otherwise;
    Path suggested;         ///< Where the last file dialog started.
    QStringList questions;  ///< The text and details of each that was asked.
    QStringList errors;     ///< What failed, a space, and why.

private:
    std::deque<std::optional<Path>> m_paths;
    QStringList m_choices;
};

}  // namespace ww::test
