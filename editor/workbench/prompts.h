#pragma once

#include "formats/base/files.h"

#include <QObject>
#include <QPointer>
#include <QString>
#include <QStringList>

#include <optional>

class QWidget;

namespace ww {

struct FileRequest {
    enum class Kind : std::uint8_t { Open, Save, Folder };

    Kind kind = Kind::Open;
    QString title;
    QString filter;  ///< As QFileDialog takes it.
    Path start;      ///< A folder, or a suggested file.
};

struct Question {
    QString title;
    QString text;
    QString details;
    /// The buttons, without mnemonics. The first is the default, and the last is also what Esc chooses.
    QStringList choices;
};

/// Every file dialog, question and error box goes through here, so that tests can answer. All text is plain.
class Prompts {
public:
    virtual ~Prompts() = default;

    /// Empty if the user cancels.
    [[nodiscard]] virtual std::optional<Path> choosePath(const FileRequest& request) = 0;
    /// Returns the index of the choice.
    [[nodiscard]] virtual int ask(const Question& question) = 0;
    /// `what` is such as "The set could not be saved."
    virtual void showError(const QString& what, const Error& error) = 0;
};

/// Asks the user, in dialogs over `window` or over whichever other main window, such as a browser, was used last.
class DialogPrompts final : public Prompts {
public:
    explicit DialogPrompts(QWidget& window);

    [[nodiscard]] std::optional<Path> choosePath(const FileRequest& request) override;
    [[nodiscard]] int ask(const Question& question) override;
    void showError(const QString& what, const Error& error) override;

private:
    [[nodiscard]] QWidget* front() const;

    QWidget& m_window;
    QPointer<QWidget> m_lastUsed;
    QObject m_listener;
};

}  // namespace ww
