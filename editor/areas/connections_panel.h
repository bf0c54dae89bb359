#pragma once

#include <QWidget>

namespace ww {

class AreaFocus;
class Document;

/// The area graph and its connection matrix.
class ConnectionsPanel : public QWidget {
    Q_OBJECT

public:
    ConnectionsPanel(const Document& document, AreaFocus& focus);
};

}  // namespace ww
