#include "editor/workbench/map_card.h"

#include "editor/mapview/map_view.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace ww {

MapCard::MapCard(const QString& name)
    : m_heading(new QLabel(this)), m_text(new QLabel(this)), m_layout(new QVBoxLayout(this)) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    setFixedWidth(MapView::columnWidth(fontMetrics()));

    QFont bold = font();
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setWordWrap(true);
    m_heading->setTextFormat(Qt::PlainText);
    m_heading->setObjectName(name + "Heading");
    m_text->setObjectName(name + "Text");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    auto* close = new QToolButton(this);
    close->setObjectName(name + "Close");
    close->setIcon(themedIcon("x-lg"));
    close->setToolTip(tr("Close"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &MapCard::dismissed);
    connect(close, &QToolButton::clicked, this, &MapCard::hide);

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(close);
    m_layout->addLayout(top);
    m_layout->addWidget(m_text);
}

void MapCard::setTexts(const QString& heading, const QString& text) {
    m_heading->setText(heading);
    m_text->setText(text);
    const QMargins margins = m_layout->contentsMargins();
    m_text->setFixedHeight(m_text->heightForWidth(width() - margins.left() - margins.right() - 2 * frameWidth()));
}

QPushButton* MapCard::addButton(const QString& name, const QString& text, const QIcon& icon,
                                std::function<void()> run) {
    auto* button = new QPushButton(icon, ' ' + withoutMnemonics(text), this);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, std::move(run));
    m_layout->addWidget(button);
    return button;
}

}  // namespace ww
