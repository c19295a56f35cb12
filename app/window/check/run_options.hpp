#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>

#include "session/session.hpp"

namespace mazestep {

/// The row of the checker's options. It writes each change to the checker at once.
class RunOptionsRow : public QWidget {
public:
    explicit RunOptionsRow(Session& session);

    /// Takes what is still being typed. Returns false, with the focus in its field, if the seed is no number.
    bool commit();
    /// Follows a change of program or document.
    void refresh();

private:
    Session& session_;
    QComboBox* kind_;
    QSpinBox* timeout_;
    QSpinBox* memory_;
    QLineEdit* seed_;
    QCheckBox* sanitize_;
    QCheckBox* shortest_;
};

}  // namespace mazestep
