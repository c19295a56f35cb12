#pragma once

#include <QObject>

namespace mazestep {

/// While this exists, a key of a layout such as Russian or Greek acts as the Latin key in its place: for
/// shortcuts, menus and the board. A text field still gets the letter of the layout.
class LatinKeys : public QObject {
public:
    LatinKeys();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;
};

}  // namespace mazestep
