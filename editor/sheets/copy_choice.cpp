#include "editor/sheets/copy_choice.h"

#include "editor/workbench/text.h"
#include "tools/assets/warnings.h"
#include "tools/project/project.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

namespace ww {

CopyChoice::CopyChoice(bool makesCopy, const std::function<void()>& changed)
    : m_copy(new QCheckBox(tr("Make a &new one, named"))), m_name(new QLineEdit) {
    m_copy->setObjectName("makeCopy");
    m_copy->setToolTip(tr("It behaves as the old one does, and gets its own sprites and map codes"));
    m_copy->setChecked(makesCopy);
    m_name->setObjectName("copyName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setEnabled(makesCopy);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_copy);
    row->addWidget(m_name, 1);
    connect(m_copy, &QCheckBox::toggled, m_name, &QWidget::setEnabled);
    connect(m_copy, &QCheckBox::toggled, this, changed);
    connect(m_name, &QLineEdit::textEdited, this, changed);
}

void CopyChoice::setModel(const Figure& model) {
    if (!m_name->isModified())
        m_name->setText(tr("%1 2").arg(toQString(model.name)));
}

bool CopyChoice::makesCopy() const {
    return m_copy->isChecked();
}

bool CopyChoice::isComplete() const {
    return !makesCopy() || !m_name->text().trimmed().isEmpty();
}

Result<Figure> CopyChoice::figureToChange(Project& project, const Figure& model) const {
    return makesCopy() ? copyFigure(project, model, m_name->text().trimmed().toStdString()) : model;
}

QStringList CopyChoice::warnings(const Project& project, const Figure& model) const {
    if (!makesCopy())
        return {};
    Project trial = project;
    if (const auto copy = copyFigure(trial, model, "Trial"); !copy)
        return {toQString(copy.error().describe())};
    return toQStrings(countWarnings(project, trial.set()));
}

}  // namespace ww
