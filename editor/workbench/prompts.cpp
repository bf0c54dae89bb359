#include "editor/workbench/prompts.h"

#include "editor/workbench/text.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMainWindow>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace ww {
namespace {

/// Everything goes in the main text, because only that can be told to stay plain.
void setPlainMessage(QMessageBox& box, const QString& text, const QString& details) {
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? text : text + "\n\n" + details);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
}

/// The Start menu runs a program in its own folder, which is no place for a user's work.
QString startOf(const FileRequest& request) {
    const QString start = pathToQString(request.start);
    if (QDir::current() != QDir(QCoreApplication::applicationDirPath()) || request.start.has_parent_path())
        return start;
    return QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath(start);
}

/// The extension chooses the format, so a name that is typed without one gets that of the chosen kind of file.
QString askForSavePath(QWidget* parent, const FileRequest& request) {
    QFileDialog dialog(parent, request.title, startOf(request), request.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto follow = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    follow(request.filter);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

/// A message box grows with its text, until its buttons are off the screen.
int askWithList(QWidget* parent, const Question& question) {
    QDialog dialog(parent);
    dialog.setWindowTitle(question.title);
    auto* label = new QLabel(question.text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* list = new QPlainTextEdit(question.details);
    list->setReadOnly(true);
    list->setAccessibleName(question.title);
    auto* buttons = new QDialogButtonBox(&dialog);
    auto chosen = question.choices.size() - 1;
    for (qsizetype index = 0; index < question.choices.size(); ++index) {
        QPushButton* button =
            buttons->addButton(withoutMnemonics(question.choices[index]), QDialogButtonBox::ActionRole);
        button->setDefault(index == 0);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, index] {
            chosen = index;
            dialog.accept();
        });
    }
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(label);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog.resize(dialog.fontMetrics().height() * 44, dialog.fontMetrics().height() * 26);
    dialog.exec();
    return static_cast<int>(chosen);
}

}  // namespace

DialogPrompts::DialogPrompts(QWidget& window) : m_window(window) {
    // Between one dialog and the next, no window is active.
    QObject::connect(qApp, &QApplication::focusChanged, &m_listener, [this](QWidget* /*old*/, QWidget* now) {
        if (now && qobject_cast<QMainWindow*>(now->window()))
            m_lastUsed = now->window();
    });
}

QWidget* DialogPrompts::front() const {
    return m_lastUsed && m_lastUsed->isVisible() ? m_lastUsed.data() : &m_window;
}

std::optional<Path> DialogPrompts::choosePath(const FileRequest& request) {
    const QString start = startOf(request);
    QString chosen;
    switch (request.kind) {
    case FileRequest::Kind::Open:
        chosen = QFileDialog::getOpenFileName(front(), request.title, start, request.filter);
        break;
    case FileRequest::Kind::Save: chosen = askForSavePath(front(), request); break;
    case FileRequest::Kind::Folder: chosen = QFileDialog::getExistingDirectory(front(), request.title, start); break;
    }
    return chosen.isEmpty() ? std::nullopt : std::optional(toPath(chosen));
}

int DialogPrompts::ask(const Question& question) {
    constexpr int kMostLines = 14;
    constexpr int kMostLetters = 1200;
    if (question.details.count('\n') > kMostLines || question.details.size() > kMostLetters)
        return askWithList(front(), question);
    QMessageBox box(QMessageBox::Question, question.title, {}, QMessageBox::NoButton, front());
    setPlainMessage(box, question.text, question.details);
    QList<QAbstractButton*> buttons;
    for (const QString& choice : question.choices)
        buttons.append(box.addButton(withoutMnemonics(choice), QMessageBox::ActionRole));
    box.setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box.setEscapeButton(buttons.last());
    box.exec();
    return static_cast<int>(box.clickedButton() ? buttons.indexOf(box.clickedButton()) : buttons.size() - 1);
}

void DialogPrompts::showError(const QString& what, const Error& error) {
    QMessageBox box(QMessageBox::Warning, "Wolfwright", {}, QMessageBox::Ok, front());
    setPlainMessage(box, what, toQString(error.describe()));
    box.exec();
}

}  // namespace ww
