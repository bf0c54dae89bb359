#include "editor/forms/field_form.h"

#include "editor/forms/field_editors.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/text.h"
#include "tools/definitions/field_edits.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolButton>

namespace ww {
namespace {

QLabel* makeFormLabel(const std::string& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(toQString(text));
    return label;
}

void setBold(QWidget& widget, bool isBold) {
    QFont font = widget.font();
    font.setBold(isBold);
    widget.setFont(font);
}

/// A fixed value is there to be read, so it is not as faint as a disabled one.
void setFixed(QWidget& editor, bool isFixed) {
    editor.setEnabled(!isFixed);
    QPalette legible;
    const QColor ink = QApplication::palette().color(QPalette::Active, QPalette::PlaceholderText);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        legible.setColor(QPalette::Disabled, role, ink);
    editor.setPalette(legible);
}

/// New widgets would otherwise come last in their window.
void tabThrough(QWidget& holder) {
    QWidget* previous = &holder;
    for (QWidget* widget : holder.findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && widget->window() == holder.window())
            QWidget::setTabOrder(std::exchange(previous, widget), widget);
    }
}

bool haveSameWidgets(const Field& a, const Field& b) {
    return std::tie(a.key, a.label, a.type, a.most, a.group) == std::tie(b.key, b.label, b.type, b.most, b.group);
}

}  // namespace

FieldForm::FieldForm(Document& document)
    : m_document(document), m_mistake(makeFormLabel({})), m_scroll(new QScrollArea) {
    m_mistake->setObjectName("mistake");
    m_mistake->setWordWrap(true);
    m_mistake->setMinimumWidth(1);
    m_mistake->setStyleSheet("background: rgba(220, 60, 50, 60); padding: 6px");
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_mistake);
    column->addWidget(m_scroll, 1);
    m_mistake->hide();
}

void FieldForm::showEntries(const DefinitionsFile& file, std::vector<EntryKey> keys, const Definitions* fixed) {
    const QScopedValueRollback showing(m_isShowing, true);
    const bool isSame = m_file && &m_file->game() == &file.game() && m_file->text() == file.text() && m_keys == keys &&
                        m_fixed == fixed;
    m_file = file;
    m_keys = std::move(keys);
    m_fixed = fixed;
    if (!isSame)
        clearMistake();
    std::vector<Field> fields = m_keys.empty() ? std::vector<Field>() : fieldsOf(m_keys.front().list, file.game());
    if (!std::ranges::equal(fields, m_rows, haveSameWidgets, {}, &Row::field))
        buildRows(fields);
    for (std::size_t row = 0; row < fields.size(); ++row)
        m_rows[row].field = std::move(fields[row]);
    showValues(isSame);
}

void FieldForm::showMistake(const Error& error) {
    m_mistake->setText(describeMistake(error));
    m_mistake->show();
}

void FieldForm::clearMistake() {
    m_mistake->clear();
    m_mistake->hide();
}

void FieldForm::focusField(const std::string& key) {
    for (const Row& row : m_rows) {
        if (row.field.key == key)
            row.editor->setFocus(Qt::TabFocusReason);
    }
}

void FieldForm::finishEditing() {
    if (const QPointer focused = QApplication::focusWidget(); focused && isAncestorOf(focused)) {
        focused->clearFocus();
        if (focused)
            focused->setFocus();
    }
}

void FieldForm::buildRows(std::vector<Field> fields) {
    // One of the old editors may be what asked for the change.
    if (QWidget* old = m_scroll->takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    m_rows.clear();
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(8, 8, 2, 8);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    QLabel* heading = nullptr;
    for (Field& field : fields) {
        if (!m_rows.empty() && field.group != m_rows.back().field.group) {
            heading = makeFormLabel(field.group);
            heading->setContentsMargins(0, 10, 0, 0);
            heading->setForegroundRole(QPalette::PlaceholderText);
            setBold(*heading, true);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
        }
        const std::size_t index = m_rows.size();
        Row row{field,
                heading,
                makeFormLabel(field.label),
                new QWidget,
                makeFieldEditor(field, m_document, [this, index](const FieldValue& value) { commit(index, value); }),
                new ElidedLabel,
                new QToolButton};
        row.editor->setObjectName(toQString(field.key));
        row.label->setObjectName("label:" + toQString(field.key));
        row.reset->setObjectName("reset:" + toQString(field.key));
        row.note->setForegroundRole(QPalette::PlaceholderText);
        row.note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row.editor->setToolTip(toQString(field.help));
        row.label->setToolTip(toQString(field.help));
        // As wide as it is in bold, so that nothing moves when a field is stated.
        setBold(*row.label, true);
        row.label->setMinimumWidth(row.label->sizeHint().width());
        row.reset->setAutoRaise(true);
        row.reset->setIcon(themedIcon("arrow-counterclockwise"));
        row.reset->setAccessibleName(tr("Reset %1").arg(toQString(field.label)));
        grid->setColumnMinimumWidth(2, row.reset->sizeHint().width());
        connect(row.reset, &QToolButton::clicked, this, [this, index] { commit(index, std::nullopt); });

        auto* cell = new QHBoxLayout(row.cell);
        cell->setContentsMargins({});
        const bool isShort = field.type == FieldType::Number;
        cell->addWidget(row.editor, isShort ? 0 : 1);
        cell->addWidget(row.note, 1);
        row.note->setVisible(isShort);
        if (isShort)
            row.editor->setFixedWidth(90);
        const int line = grid->rowCount();
        row.label->setMinimumHeight(row.reset->sizeHint().height());
        grid->addWidget(row.label, line, 0);
        grid->addWidget(row.cell, line, 1);
        grid->addWidget(row.reset, line, 2);
        m_rows.push_back(std::move(row));
    }
    grid->setRowStretch(grid->rowCount(), 1);
    m_scroll->setWidget(sheet);
    sheet->setAutoFillBackground(false);
    tabThrough(*m_scroll);
}

void FieldForm::showValues(bool keepsTyping) {
    const QScopedValueRollback showing(m_isShowing, true);
    std::map<QLabel*, bool> headings;
    for (const Row& row : m_rows) {
        const bool isShown = m_file->isRelevant(m_keys.front(), row.field);
        row.label->setVisible(isShown);
        row.cell->setVisible(isShown);
        if (row.heading)
            headings[row.heading] |= isShown;
        if (isShown)
            showRow(row, keepsTyping);
        else
            row.reset->hide();
    }
    for (const auto& [heading, isShown] : headings)
        heading->setVisible(isShown);
}

void FieldForm::showRow(const Row& row, bool keepsTyping) {
    const Field& field = row.field;
    const EntryKey& key = m_keys.front();
    const bool isFixed = m_fixed != nullptr && field.key != "name";
    const Subject subject{isFixed ? *m_fixed : m_file->game(), key};
    const FieldValue value = isFixed ? field.get(subject) : m_file->valueOf(key, field);
    const std::vector<Choice> choices = field.choices ? field.choices({m_file->game(), key}) : std::vector<Choice>();
    if (!keepsTyping || !row.editor->isAncestorOf(window()->focusWidget()))
        row.editor->showValue(value, choices);
    setFixed(*row.editor, isFixed);
    if (field.note)
        row.note->setText(toQString(field.note(subject, std::get<int>(value))));

    const bool isStated = !isFixed && m_file->states(key, field);
    const auto inherited = isStated ? inheritedValue(*m_file, key, field) : std::nullopt;
    setBold(*row.label, isStated);
    row.reset->setVisible(inherited.has_value());
    if (inherited) {
        const QString words = toQString(describeValue(field, *inherited, choices));
        row.reset->setToolTip(plainTooltip(words.isEmpty() ? tr("Reset") : tr("Reset to: %1").arg(words)));
    }
}

void FieldForm::commit(std::size_t row, const std::optional<FieldValue>& value) {
    // Hiding an editor takes its focus, which it takes for the end of an edit.
    if (m_isShowing || row >= m_rows.size())
        return;
    clearMistake();
    const Field field = m_rows[row].field;
    std::vector<DefinitionsEdit> edits;
    for (const EntryKey& key : m_keys) {
        // Facings run on from one code, and so cannot be given to several.
        if (!edits.empty() && field.key == "facings")
            break;
        edits.emplace_back([&field, &value, key](const DefinitionsFile& file) -> Result<std::string> {
            if (!value && file.states(key, field))
                return withoutField(file, key, field);
            if (value && file.isRelevant(key, field) && file.valueOf(key, field) != *value)
                return withField(file, key, field, *value);
            return file.text();
        });
    }
    const QString subject =
        m_keys.size() == 1 ? toQString(titleOf(m_file->game(), m_keys.front())) : tr("%1 entries").arg(m_keys.size());
    const QString label = (value ? tr("Change %1: %2") : tr("Reset %1: %2")).arg(subject, toQString(field.label));
    const std::string before = m_document.project().definitionsJson();
    const Result<> changed = changeDefinitions(m_document, label, edits);
    if (m_document.project().definitionsJson() == before)
        showValues();
    if (!changed)
        showMistake(changed.error());
}

}  // namespace ww
