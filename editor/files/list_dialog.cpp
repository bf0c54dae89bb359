#include "editor/files/list_dialog.h"

#include "editor/workbench/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ww {

std::optional<int> chooseFromList(QWidget& parent, const ListQuestion& question) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(question.title);
    auto* label = new QLabel(question.text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);

    auto* list = new QTreeWidget;
    list->setAccessibleName(question.title);
    list->setHeaderLabels(question.headings);
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->setTextElideMode(Qt::ElideMiddle);
    for (const QStringList& row : question.rows) {
        auto* item = new QTreeWidgetItem(list, row);
        item->setToolTip(static_cast<int>(row.size()) - 1, plainTooltip(row.last()));
    }
    for (int column = 0; column + 1 < list->columnCount(); ++column) {
        list->resizeColumnToContents(column);
        list->setColumnWidth(column, list->columnWidth(column) + list->fontMetrics().height());
    }
    list->setCurrentItem(list->topLevelItem(question.current));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, &dialog);
    buttons->addButton(question.accept, QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QTreeWidget::itemDoubleClicked, &dialog, &QDialog::accept);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(label);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog.resize(dialog.fontMetrics().height() * 44, dialog.fontMetrics().height() * 22);
    list->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return list->currentIndex().row();
}

}  // namespace ww
