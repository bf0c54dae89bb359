#include "editor/files/release_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ww {

std::optional<ReleaseChoices> askAboutRelease(QWidget& parent, const ReleaseChoices& suggested) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(QObject::tr("Release"));
    auto* title = new QLineEdit(suggested.title);
    title->setObjectName("title");
    title->setMinimumWidth(dialog.fontMetrics().height() * 20);
    title->selectAll();
    auto* author = new QLineEdit(suggested.author);
    author->setObjectName("author");
    auto* pictures = new QCheckBox(QObject::tr("Add a &picture of each map"));
    pictures->setChecked(suggested.withPictures);
    auto* forEcWolf = new QCheckBox(QObject::tr("Make a PK3 for &ECWolf"));
    forEcWolf->setObjectName("forEcWolf");
    forEcWolf->setChecked(suggested.isForEcWolf);
    forEcWolf->setEnabled(!suggested.isForEcWolf);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, &dialog);
    buttons->addButton(QObject::tr("Save and Check"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("&Title:"), title);
    form->addRow(QObject::tr("&Author:"), author);
    form->addRow(QString(), pictures);
    form->addRow(QString(), forEcWolf);
    form->addRow(buttons);
    QWidget::setTabOrder(title, author);
    QWidget::setTabOrder(author, pictures);
    QWidget::setTabOrder(pictures, forEcWolf);
    title->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ReleaseChoices{title->text().trimmed(), author->text().trimmed(), pictures->isChecked(),
                          forEcWolf->isChecked()};
}

}  // namespace ww
