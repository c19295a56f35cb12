#pragma once

#include <QObject>

namespace mazestep {

/// The transport uses plain keys as shortcuts. While this exists, a focused control keeps those that it
/// needs.
class KeyOwnership : public QObject {
public:
    KeyOwnership();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;
};

}  // namespace mazestep
