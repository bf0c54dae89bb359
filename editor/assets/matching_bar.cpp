#include "editor/assets/matching_bar.h"

#include "editor/assets/sentence_label.h"
#include "editor/workbench/text.h"
#include "formats/base/text.h"
#include "tools/project/project.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSettings>

namespace ww {

MatchingBar::MatchingBar(const Project& project, const std::function<void()>& changed)
    : m_dither(new QComboBox),
      m_reserved(new QLineEdit),
      m_mistake(new SentenceLabel("reservedMistake", SentenceLabel::Tone::Warning)) {
    static constexpr const char* kKey = "palettes/reserved";
    const QString mod = project.location() != nullptr ? pathToQString(project.location()->path()) : QString();
    m_dither->setObjectName("dither");
    m_dither->setAccessibleName(tr("Dither"));
    for (const Dither dither : {Dither::None, Dither::Ordered, Dither::Diffused})
        m_dither->addItem(labelOf(dither));
    m_reserved->setObjectName("reserved");
    m_reserved->setPlaceholderText(tr("None. For example 0, 240-255"));
    m_reserved->setToolTip(tr("Palette indices that no pixel may take"));
    m_reserved->setText(QSettings().value(kKey).toMap().value(mod).toString());
    m_mistake->setSentences({});
    auto* label = new QLabel(tr("Reser&ved colours:"));
    label->setBuddy(m_reserved);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_dither, 0, 0);
    grid->addWidget(label, 0, 1);
    grid->addWidget(m_reserved, 0, 2);
    grid->addWidget(m_mistake, 1, 0, 1, 3);
    grid->setColumnStretch(2, 1);

    connect(m_dither, &QComboBox::currentIndexChanged, this, changed);
    connect(m_reserved, &QLineEdit::textChanged, this, [this, changed, mod](const QString& text) {
        const auto colours = parseColourSet(text.toStdString());
        m_mistake->setSentences(colours ? QStringList()
                                        : QStringList(toQString(capitalized(colours.error().cause)) + '.'));
        if (colours && !mod.isEmpty()) {
            QVariantMap byMod = QSettings().value(kKey).toMap();
            byMod[mod] = text;
            QSettings().setValue(kKey, byMod);
        }
        changed();
    });
}

Matching MatchingBar::matching() const {
    return {static_cast<Dither>(m_dither->currentIndex()),
            parseColourSet(m_reserved->text().toStdString()).value_or(ColourSet())};
}

bool MatchingBar::isValid() const {
    return parseColourSet(m_reserved->text().toStdString()).has_value();
}

void MatchingBar::chooseDither(Dither dither) {
    m_dither->setCurrentIndex(static_cast<int>(dither));
}

QString MatchingBar::labelOf(Dither dither) {
    return dither == Dither::None      ? tr("No dither")
           : dither == Dither::Ordered ? tr("Ordered dither")
                                       : tr("Diffused dither");
}

}  // namespace ww
