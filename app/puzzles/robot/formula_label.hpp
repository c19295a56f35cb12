#pragma once

#include <QLabel>

namespace mazestep {

/// Shows "a + (L - a) mod p = s". It breaks a line only before "=" and "mod", so that no line reads "p = s".
class FormulaLabel : public QLabel {
public:
    FormulaLabel();

    /// A text with no "=" wraps as usual.
    void setFormula(const QString& formula);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void breakLines();

    QString formula_;
};

}  // namespace mazestep
