#include "editor/forms/changing.h"

#include "editor/workbench/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace ww {

Result<> changeDefinitions(Document& document, const QString& label, const std::vector<DefinitionsEdit>& edits) {
    return document.changeProject(label, [&](Project& project) -> Result<> {
        for (const DefinitionsEdit& edit : edits) {
            WW_TRY(std::string text, edit(definitionsFileOf(project)));
            WW_CHECK(project.setDefinitionsJson(std::move(text)));
        }
        return {};
    });
}

QString describeMistake(const Error& error) {
    static const QRegularExpression kNamedEntry(R"(entry \d+ of "\w+" \((\S*)\))");
    static const QRegularExpression kOtherPlace(R"(^(entry \d+ of "\w+"|the top level)[:,] )");
    const QString cause = toQString(error.cause).replace(kNamedEntry, R"(in \1)").remove(kOtherPlace);
    return QObject::tr("Nothing was changed. %1.").arg(cause.left(1).toUpper() + cause.mid(1));
}

std::optional<std::string> askForName(QWidget& parent, const QString& title, const QString& help,
                                      const QString& offered) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(title);
    auto* name = new QLineEdit(offered);
    name->selectAll();
    name->setMinimumWidth(320);
    auto* note = new QLabel;
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setText(help);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("&Name:"), name);
    form->addRow(note);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(name->text().trimmed().toStdString()) : std::nullopt;
}

}  // namespace ww
