#include "editor/workbench/prompts.h"

#include "editor/workbench/text.h"

#include <QApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace ww {
namespace {

/// Everything goes in the main text, because only that can be told to stay plain.
void setPlainMessage(QMessageBox& box, const QString& text, const QString& details) {
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? text : text + "\n\n" + details);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
}

/// The extension chooses the format, so a name that is typed without one gets that of the chosen kind of file.
QString askForSavePath(QWidget* parent, const FileRequest& request) {
    QFileDialog dialog(parent, request.title, pathToQString(request.start), request.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto follow = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    follow(request.filter);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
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
    const QString start = pathToQString(request.start);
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
