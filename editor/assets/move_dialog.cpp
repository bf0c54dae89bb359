#include "editor/assets/move_dialog.h"

#include "editor/assets/sentence_label.h"
#include "editor/workbench/text.h"
#include "formats/base/text.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/warnings.h"
#include "tools/project/project.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace ww {

std::optional<int> askWhereToMove(QWidget& parent, const Project& project, AssetPlace place) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(QObject::tr("Move %1").arg(toQString(describe(place))));
    const auto assets = assetsOn(project.set(), place.shelf);
    auto* number = new QSpinBox;
    number->setRange(assets.front().first, assets.back().first);
    number->setSingleStep(place.shelf == Shelf::Walls ? 2 : 1);
    number->setValue(place.number);
    number->selectAll();
    auto* note = new SentenceLabel("notes", SentenceLabel::Tone::Note);
    note->setSentences({QObject::tr("Those between make room. Maps, definitions, texts, names and links all follow.")});
    auto* warnings = new SentenceLabel("warnings", SentenceLabel::Tone::Warning);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Move"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("&New number:"), number);
    for (QWidget* widget : std::initializer_list<QWidget*>{note, warnings, buttons})
        form->addRow(widget);

    const auto tryIt = [&] {
        Project trial = project;
        const auto moved = moveAsset(trial, place, number->value());
        warnings->setSentences(moved ? toQStrings(renumberingWarnings(project, place.shelf))
                                     : QStringList(toQString(capitalized(moved.error().cause)) + '.'));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(moved && *moved != place);
    };
    tryIt();
    QObject::connect(number, &QSpinBox::valueChanged, &dialog, tryIt);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.resize(440, 170);
    return dialog.exec() == QDialog::Accepted ? std::optional(number->value()) : std::nullopt;
}

}  // namespace ww
