#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>
#include <cstdint>

#include "judge/generate.hpp"

namespace mazestep {

/// One field for each option of `mazestep-cli generate`.
class GenerateForm : public QWidget {
    Q_OBJECT

public:
    explicit GenerateForm(const GenerateOptions& initial);

    /// The seed in it is 0 unless hasSeed().
    GenerateOptions options() const;
    bool hasSeed() const;

signals:
    void changed();

private:
    void layOut();
    void offerKind(const GenerateOptions& options);
    void refresh();
    bool asksLength() const;

    QComboBox* kind_;
    QComboBox* shape_;
    QLabel* shapeSummary_;
    QSpinBox* length_;
    QCheckBox* anySize_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QSpinBox* count_;
    QLineEdit* seed_;
};

/// Returns the names of the levels, in the order of Level.
QStringList levelTitles();

/// A seed that is short enough to write down.
std::uint64_t freshSeed();

}  // namespace mazestep
