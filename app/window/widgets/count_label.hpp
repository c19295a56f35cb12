#pragma once

#include <QLabel>
#include <cstdint>

namespace mazestep {

/// Shows a count as countText() spells it. A double click, or its menu, copies the plain digits.
class CountLabel : public QLabel {
public:
    explicit CountLabel(const char* id);

    void setCount(std::uint64_t count);
    /// Shows words in place of a count.
    void setWords(const QString& words);

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void copy();

    QString digits_;
};

}  // namespace mazestep
