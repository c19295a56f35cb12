#include "window/reading/text_lines.hpp"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QTextBlock>
#include <algorithm>

#include "mazestep/printable.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

QStringList linesOf(std::string_view bytes, const LineSpan& lines) {
    const QByteArrayView data(bytes);
    QString text = QStringDecoder(QStringDecoder::encodingForData(data).value_or(QStringDecoder::Utf8))(data);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.endsWith('\n')) text.chop(1);
    QStringList found;
    std::size_t number = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (++number > lines.last) break;
        if (number >= lines.first) found << line.toString();
    }
    return found;
}

LineSpan TextLines::around(std::size_t line) {
    constexpr std::size_t reach = 300;
    return {.first = line > reach ? line - reach : 1, .last = line + reach};
}

TextLines::TextLines(bool showsBlanks) {
    setObjectName("readingText");
    setAccessibleName(Text::tr("The text that was read"));
    setReadOnly(true);
    setFocusPolicy(Qt::NoFocus);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QTextOption blanks = document()->defaultTextOption();
    if (showsBlanks) blanks.setFlags(QTextOption::ShowTabsAndSpaces);
    document()->setDefaultTextOption(blanks);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance('8'));
}

void TextLines::showLines(const QStringList& lines, std::size_t lineInQuestion) {
    constexpr std::size_t mostCharacters = 300;
    // Unlike a space, this one is not shown as a dot.
    constexpr QChar figureSpace(0x2007);
    firstNumber_ = around(lineInQuestion).first;
    const qsizetype digits = std::max<qsizetype>(3, toText(firstNumber_ + lines.size()).size());
    QTextCharFormat faint;
    faint.setForeground(palette().placeholderText());
    QTextCharFormat blank;
    blank.setForeground(themeOf(this).tail);
    const QRegularExpression blanksAndWords("([ \t]+)|[^ \t]+");
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (std::size_t number = firstNumber_; const QString& line : lines) {
        QTextCharFormat format;
        format.setFontWeight(number == lineInQuestion ? QFont::Bold : QFont::Normal);
        if (number > firstNumber_) cursor.insertBlock();
        cursor.insertText(toText(number++).rightJustified(digits, figureSpace) + figureSpace, faint);
        // A blank is shown as a dot, which must not look like the floor's.
        for (auto parts = blanksAndWords.globalMatch(line.left(mostCharacters)); parts.hasNext();) {
            const QRegularExpressionMatch part = parts.next();
            const bool isBlank = part.capturedLength(1) > 0;
            cursor.insertText(isBlank ? part.captured() : toText(printable(part.captured().toStdString())),
                              isBlank ? blank : format);
        }
    }
    cursor.endEditBlock();
    setTextCursor(
        QTextCursor(document()->findBlockByNumber(static_cast<int>(lineInQuestion - firstNumber_))));
    centerCursor();
    mark(marked_);
}

void TextLines::mark(const LineSpan& lines) {
    marked_ = lines;
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat format;
    format.setBackground(blend(palette().color(QPalette::Base), themeOf(this).cycle, 0.22));
    format.setProperty(QTextFormat::FullWidthSelection, true);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        if (const std::size_t number = firstNumber_ + block.blockNumber();
            number >= lines.first && number <= lines.last)
            marks.append({.cursor = QTextCursor(block), .format = format});
    setExtraSelections(marks);
}

}  // namespace mazestep
