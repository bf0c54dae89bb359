#include "editor/problems/limits_dialog.h"

#include "editor/workbench/workbench.h"
#include "formats/base/limits.h"
#include "tools/definitions/definitions_text.h"
#include "tools/project/target.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMainWindow>
#include <QSpinBox>

namespace ww {
namespace {

std::optional<Limits> editLimits(QWidget& parent, Limits limits) {
    constexpr int kLargestCount = 0xFFFF;
    QDialog dialog(&parent);
    dialog.setWindowTitle(QObject::tr("Mod's Own Limits"));
    auto* rows = new QFormLayout(&dialog);
    rows->setSizeConstraint(QLayout::SetFixedSize);
    auto* note =
        new QLabel(QObject::tr("For a mod with an executable of its own: how much does that hold? "
                               "The checker will go by these figures."));
    note->setWordWrap(true);
    rows->addRow(note);

    const auto addRow = [&](const QString& label, int& value, int least, int most) {
        auto* field = new QSpinBox;
        field->setRange(std::min(least, value), std::max(most, value));
        field->setValue(value);
        field->selectAll();
        QObject::connect(field, &QSpinBox::valueChanged, &dialog, [&value](int typed) { value = typed; });
        rows->addRow(label, field);
        return field;
    };
    addRow(QObject::tr("&Doors:"), limits.doors, 1, kLargestCount)->setFocus();
    addRow(QObject::tr("&Statics:"), limits.statics, 1, kLargestCount);
    addRow(QObject::tr("&Actors:"), limits.actors, 1, kLargestCount);
    addRow(QObject::tr("Sprites in &view:"), limits.spritesInView, 1, kLargestCount);
    addRow(QObject::tr("&Map size:"), limits.mapSize, 0, kMaxMapSide)->setSpecialValueText(QObject::tr("Any"));
    addRow(QObject::tr("Map s&lots:"), limits.mapSlots, 1, kMaxMapSlots);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    rows->addRow(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(limits) : std::nullopt;
}

}  // namespace

void askForLimits(Workbench& workbench) {
    Document& document = workbench.document();
    const Target own = ownTarget(document.definitions());
    const auto limits = editLimits(workbench.window(), own.limits);
    if (!limits)
        return;
    const auto changed = document.changeProject(QObject::tr("Set the mod's limits"), [&](Project& project) -> Result<> {
        WW_TRY(std::string json, withLimits(project.definitionsJson(), *limits));
        project.settings().target = own.id;
        return project.setDefinitionsJson(std::move(json));
    });
    if (!changed)
        workbench.prompts().showError(QObject::tr("The limits could not be set."), changed.error());
}

}  // namespace ww
