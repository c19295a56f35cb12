#include "puzzles/robot/formula_label.hpp"

namespace mazestep {

FormulaLabel::FormulaLabel() {
    setTextFormat(Qt::PlainText);
    setMinimumWidth(1);
}

void FormulaLabel::setFormula(const QString& formula) {
    formula_ = formula;
    setWordWrap(!formula.contains('='));
    breakLines();
}

void FormulaLabel::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    breakLines();
}

void FormulaLabel::breakLines() {
    QString lines = formula_;
    for (const QString word : {"= ", "mod "})
        if (fontMetrics().size(0, lines).width() > width()) lines.replace(" " + word, "\n" + word);
    setText(lines);
}

}  // namespace mazestep
