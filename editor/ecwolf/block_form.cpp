#include "editor/ecwolf/block_form.h"

#include "editor/workbench/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyle>

namespace ww {

BlockForm::BlockForm(std::function<void(const Fields&)> edited)
    : m_edited(std::move(edited)), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void BlockForm::set(const std::string& key, const std::string& literal) {
    if (m_isShowing || m_fields[key] == literal)
        return;
    m_fields[key] = literal;
    m_edited(Fields(m_fields));
}

void BlockForm::addName(const QString& label, const std::string& key, std::function<QIcon(const QString&)> picture) {
    auto* box = new QComboBox;
    box->setObjectName(toQString(key));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    const auto take = [this, box, key] {
        if (const std::string name = box->currentText().trimmed().toStdString(); name != textIn(m_fields, key))
            set(key, scriptString(name));
    };
    connect(box, &QComboBox::activated, this, take);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, take);
    m_refreshers.emplace_back([this, box, key, picture = std::move(picture)] {
        const QString name = toQString(textIn(m_fields, key));
        const int index = box->findText(name, Qt::MatchFixedString);
        box->setCurrentIndex(index);
        box->setEditText(name);
        box->lineEdit()->setCursorPosition(0);
        // Only the one in view, since a mod may have thousands of pictures.
        if (picture && index >= 0)
            box->setItemIcon(index, picture(name));
    });
    m_form->addRow(label, box);
}

void BlockForm::addNumber(const QString& label, const std::string& key, double least, double most, double usual,
                          int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(toQString(key));
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSingleStep(decimals > 0 ? 0.125 : 1);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, key](double value) { set(key, QString::number(value).toStdString()); });
    m_refreshers.emplace_back([this, box, key, usual] { box->setValue(numberIn(m_fields, key, usual)); });
    m_form->addRow(label, box);
}

void BlockForm::addFlags(const QString& label, const std::vector<std::pair<std::string, QString>>& flags, bool usual) {
    auto* grid = new QGridLayout;
    for (const auto& [key, text] : flags) {
        auto* box = new QCheckBox(text);
        box->setObjectName(toQString(key));
        connect(box, &QCheckBox::clicked, this, [this, own = key](bool isOn) { set(own, isOn ? "true" : "false"); });
        m_refreshers.emplace_back([this, box, own = key, usual] { box->setChecked(flagIn(m_fields, own, usual)); });
        grid->addWidget(box, grid->count() / 2, grid->count() % 2);
    }
    // Pairs of boxes need the whole width of a narrow panel.
    if (!label.isEmpty())
        m_form->addRow(new QLabel(label));
    grid->setContentsMargins(style()->pixelMetric(QStyle::PM_LayoutLeftMargin), 0, 0, 0);
    m_form->addRow(grid);
}

void BlockForm::setNames(const std::string& key, const QStringList& names) {
    auto* box = findChild<QComboBox*>(toQString(key));
    box->clear();
    box->addItems(names);
}

void BlockForm::relabel(const std::string& key, const QString& label) {
    auto* editor = findChild<QWidget*>(toQString(key));
    qobject_cast<QLabel*>(m_form->labelForField(editor))->setText(label + ':');
    m_form->setRowVisible(editor, !label.isEmpty());
}

void BlockForm::showFields(Fields fields) {
    const QScopedValueRollback showing(m_isShowing, true);
    m_fields = std::move(fields);
    for (const auto& refresh : m_refreshers)
        refresh();
}

}  // namespace ww
