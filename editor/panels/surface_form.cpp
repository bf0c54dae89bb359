#include "editor/panels/surface_form.h"

#include "editor/maptools/drawing_options.h"
#include "editor/workbench/workbench.h"
#include "tools/project/target.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>

namespace ww {
namespace {

/// Empty if there is no reason that we know of.
QString whyFlatsWouldNotShow(const Document& document) {
    if (document.currentMap().planeCount() <= static_cast<int>(Plane::Flats))
        return QObject::tr("This set's maps have no third plane for these.");
    const auto target = findTarget(document.project());
    return target && !target->traits.ownExecutable ? QObject::tr("These need a port or mod that is built to draw them.")
                                                   : QString();
}

class SurfaceForm final : public QWidget {
public:
    SurfaceForm(Workbench& bench, DrawingOptions& options) : m_document(bench.document()), m_options(options) {
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(2, 0, 2, 0);
        layout->setSpacing(3);
        layout->addWidget(addButton(kFloorByte, "paintFloors", tr("On floors")), 0, 0, Qt::AlignLeft);
        layout->addWidget(addButton(kCeilingByte, "paintCeilings", tr("On ceilings")), 0, 1, Qt::AlignLeft);
        layout->addWidget(m_note, 1, 0, 1, 2);
        m_note->setObjectName("flatsNote");
        m_note->setWordWrap(true);
        m_note->setForegroundRole(QPalette::PlaceholderText);

        connect(m_buttons, &QButtonGroup::idClicked, this,
                [this](int id) { m_options.setSurface(static_cast<CellPart>(id)); });
        connect(&options, &DrawingOptions::changed, this, &SurfaceForm::refresh);
        for (const auto signal : {&Document::settingsChanged, &Document::assetsChanged})
            connect(&m_document, signal, this, &SurfaceForm::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QRadioButton* addButton(CellPart surface, const QString& name, const QString& text) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons->addButton(button, static_cast<int>(surface));
        return button;
    }

    void refresh() {
        if (!isVisible())
            return;
        m_buttons->button(static_cast<int>(m_options.surface()))->setChecked(true);
        m_note->setText(whyFlatsWouldNotShow(m_document));
        m_note->setVisible(!m_note->text().isEmpty());
    }

    const Document& m_document;
    DrawingOptions& m_options;
    QButtonGroup* m_buttons = new QButtonGroup(this);
    QLabel* m_note = new QLabel;
};

}  // namespace

QWidget* makeSurfaceForm(Workbench& bench, DrawingOptions& options) {
    return new SurfaceForm(bench, options);
}

}  // namespace ww
