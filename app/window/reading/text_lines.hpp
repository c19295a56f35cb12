#pragma once

#include <QPlainTextEdit>
#include <QStringList>
#include <string_view>

#include "mazestep/input.hpp"

namespace mazestep {

/// These lines of a file's bytes, as the reader counts them.
QStringList linesOf(std::string_view bytes, const LineSpan& lines);

/// A text with line numbers, in which some lines are marked.
class TextLines : public QPlainTextEdit {
public:
    /// The lines that are worth showing when the question is about this one.
    static LineSpan around(std::size_t line);

    explicit TextLines(bool showsBlanks);

    /// The lines start with that of around(), and the one in question is set in bold.
    void showLines(const QStringList& lines, std::size_t lineInQuestion);
    void mark(const LineSpan& lines);

private:
    std::size_t firstNumber_ = 1;
    LineSpan marked_;
};

}  // namespace mazestep
