#include "editor/app/shortcut_dialog.h"

#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QTreeWidget>

namespace ww {
namespace {

class ShortcutDialog final : public QDialog {
public:
    explicit ShortcutDialog(Workbench& workbench) : QDialog(&workbench.window()), m_workbench(workbench) {
        setWindowTitle(tr("Keyboard Shortcuts"));
        m_search->setPlaceholderText(tr("Search by command, menu or key"));
        m_search->setClearButtonEnabled(true);
        m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
        m_list->setRootIsDecorated(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        for (const auto& [spec, action] : entries())
            new QTreeWidgetItem(m_list, {plainLabel(spec.text), menuLabel(spec)});

        auto* label = new QLabel(tr("&New shortcut:"));
        label->setBuddy(m_keys);
        auto* row = new QHBoxLayout;
        row->addWidget(label);
        row->addWidget(m_keys, 1);
        addRowButton(*row, tr("Re&move"), [this] { bind({}); });
        addRowButton(*row, tr("&Default"), [this] { bind(defaultShortcuts(selected().spec)); });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_search);
        layout->addWidget(m_list);
        layout->addLayout(row);
        layout->addWidget(buttons);

        connect(m_search, &QLineEdit::textChanged, this, &ShortcutDialog::filter);
        connect(m_search, &QLineEdit::returnPressed, m_keys, qOverload<>(&QWidget::setFocus));
        connect(m_list, &QTreeWidget::itemActivated, m_keys, qOverload<>(&QWidget::setFocus));
        m_keys->installEventFilter(this);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            m_workbench.actions().resetShortcuts();
            showShortcuts();
        });
        m_list->setCurrentItem(m_list->topLevelItem(0));
        showShortcuts();
        resize(640, 560);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // The field itself would wait a second for more keys.
        if (watched == m_keys && event->type() == QEvent::KeyRelease && !m_keys->keySequence().isEmpty()) {
            takeKeys(m_keys->keySequence());
            return true;
        }
        return QDialog::eventFilter(watched, event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        // Enter chooses a row, and must not press a button as well.
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QDialog::keyPressEvent(event);
    }

private:
    [[nodiscard]] const std::vector<Actions::Entry>& entries() const { return m_workbench.actions().entries(); }
    [[nodiscard]] const Actions::Entry& selected() const { return entries()[m_list->currentIndex().row()]; }

    void addRowButton(QBoxLayout& row, const QString& text, std::function<void()> run) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, std::move(run));
        row.addWidget(button);
    }

    void takeKeys(const QKeySequence& keys) {
        m_keys->clear();
        m_list->setFocus();
        bind({QKeySequence(keys[0])});
    }

    void bind(const QList<QKeySequence>& keys) {
        for (const auto& [spec, action] : entries()) {
            for (const QKeySequence& key : action->shortcuts()) {
                if (action == selected().action || !keys.contains(key))
                    continue;
                const QString text = tr("%1 is the shortcut of \"%2\". Give it to \"%3\" instead?")
                                         .arg(key.toString(QKeySequence::NativeText), plainLabel(spec.text),
                                              plainLabel(selected().spec.text));
                if (m_workbench.prompts().ask({windowTitle(), text, {}, {tr("Reassign"), tr("Cancel")}}) != 0)
                    return;
            }
        }
        m_workbench.actions().rebind(selected().spec.id, keys);
        showShortcuts();
    }

    void showShortcuts() {
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            const auto& [spec, action] = entries()[row];
            QFont font = m_list->font();
            font.setBold(action->shortcuts() != defaultShortcuts(spec));
            m_list->topLevelItem(row)->setText(
                2, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
            m_list->topLevelItem(row)->setFont(2, font);
        }
    }

    void filter(const QString& query) {
        QTreeWidgetItem* first = nullptr;
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            const QString text = QStringList{item->text(0), item->text(1), item->text(2)}.join(' ');
            item->setHidden(!text.contains(query.trimmed(), Qt::CaseInsensitive));
            if (!first && !item->isHidden())
                first = item;
        }
        if (first)
            m_list->setCurrentItem(first);
    }

    Workbench& m_workbench;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
    QKeySequenceEdit* m_keys = new QKeySequenceEdit;
};

}  // namespace

void installShortcutDialog(Workbench& workbench) {
    workbench.actions().add({.id = "edit.shortcuts",
                             .text = QObject::tr("&Keyboard Shortcuts…"),
                             .menu = "Edit",
                             .group = 90,
                             .icon = "keyboard",
                             .help = QObject::tr("List and change the shortcuts.")},
                            [&workbench] { ShortcutDialog(workbench).exec(); });
}

}  // namespace ww
