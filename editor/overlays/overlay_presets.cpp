#include "editor/overlays/overlay_presets.h"

#include "editor/workbench/workbench.h"

#include <QComboBox>

namespace ww {
namespace {

struct OverlayPreset {
    QString id;
    QString name;
    QString help;
    QList<QAction*> shown;
};

std::vector<OverlayPreset> presetsOf(const OverlayToggles& on) {
    return {
        {"building",
         QObject::tr("&Building"),
         QObject::tr("Areas, landmarks, ambushes, patrols and problems."),
         {on.areas, on.landmarks, on.ambush, on.patrols, on.problems}},
        {"sound",
         QObject::tr("&Sound"),
         QObject::tr("Areas, the doors and codes that join them, and who is deaf."),
         {on.areas, on.doors, on.shared, on.ambush}},
        {"patrols", QObject::tr("&Patrols"), QObject::tr("Routes, on a plain floor."), {on.patrols, on.problems}},
        {"progress",
         QObject::tr("Pro&gress"),
         QObject::tr("Keys, locks, what each key opens, and the way through."),
         {on.landmarks, on.progress}},
        {"checking",
         QObject::tr("&Checking"),
         QObject::tr("Problems, and where the player can get to."),
         {on.landmarks, on.problems, on.reach}},
        {"art", QObject::tr("&Decorating"), QObject::tr("Nothing over the map's own pictures."), {}},
    };
}

}  // namespace

void installOverlayPresets(Workbench& workbench, const OverlayToggles& toggles) {
    const QList<QAction*> all{toggles.areas,     toggles.doors,    toggles.ambush,   toggles.patrols, toggles.shared,
                              toggles.landmarks, toggles.progress, toggles.problems, toggles.reach,   toggles.sprites};
    const std::vector<OverlayPreset> presets = presetsOf(toggles);
    auto* box = new QComboBox;
    box->setObjectName("overlayPreset");
    box->setToolTip(QObject::tr("The overlays for a task"));
    box->setAccessibleName(box->toolTip());
    box->setPlaceholderText(QObject::tr("Own choice"));
    box->setFocusPolicy(Qt::TabFocus);

    QList<QAction*> choices;
    for (const OverlayPreset& preset : presets) {
        box->addItem(plainLabel(preset.name));
        choices << workbench.actions().add({.id = "preset." + preset.id,
                                            .text = preset.name,
                                            .menu = "View/Overlays for a T&ask",
                                            .shortcut = QString("Ctrl+%1").arg(box->count()),
                                            .help = preset.help},
                                           [all, shown = preset.shown] {
                                               for (QAction* toggle : all)
                                                   toggle->setChecked(shown.contains(toggle));
                                           });
    }
    const auto showCurrent = [box, all, presets] {
        const auto current = std::ranges::find_if(presets, [&](const OverlayPreset& preset) {
            return std::ranges::all_of(
                all, [&](QAction* toggle) { return toggle->isChecked() == preset.shown.contains(toggle); });
        });
        box->setCurrentIndex(current == presets.end() ? -1 : static_cast<int>(current - presets.begin()));
    };
    showCurrent();
    for (const QAction* toggle : all)
        QObject::connect(toggle, &QAction::toggled, box, showCurrent);
    QObject::connect(box, &QComboBox::activated, &workbench, [choices](int index) { choices[index]->trigger(); });
    workbench.actions().addToolbarWidget(Toolbar::Overlays, box);
}

}  // namespace ww
