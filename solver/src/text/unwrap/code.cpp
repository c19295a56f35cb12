#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "text/ascii.hpp"
#include "text/line_shape.hpp"
#include "text/unicode.hpp"
#include "text/unwrap/code_lines.hpp"
#include "text/unwrap/steps.hpp"
#include "text/unwrap/string_literals.hpp"

namespace mazestep {
namespace {

enum class CodeToken : std::uint8_t { None, Open, Close, Comma, Assign, Word, Cell, Row };

struct Bracket {
    bool isList = false;     ///< unlike an index, a call or a block
    bool isElement = false;  ///< of another list, so that its row may go on over several lines
    bool takesBareCells = false;
    bool hasCells = false;
};

class CodeRemover {
public:
    CodeRemover(Rewriter& out, const Alphabet& alphabet, Wrapping& wrapping)
        : out_(out), alphabet_(alphabet), wrapping_(wrapping) {}

    void takeLine(std::string_view line, std::string_view lineEnd) {
        line_ = line;
        rest_ = line;
        if (!closingQuote_.empty()) {
            continueString();
        } else if (isCode()) {
            startCode();
        } else {
            tidyPlainLine(out_, line_, alphabet_);
            wasCode_ = false;
            previous_ = CodeToken::None;
            return;
        }
        while (!rest_.empty()) takeToken();
        if (!closingQuote_.empty()) return;
        wasCode_ = true;
        if (isRowOpen())
            out_.erase(lineEnd);
        else
            endRow(lineEnd, 1);
    }

private:
    bool isInList() const { return !brackets_.empty() && brackets_.back().isList; }
    bool isRowOpen() const { return wasCode_ && isInList() && brackets_.back().isElement; }
    bool isNext(std::string_view punctuation) const {
        const std::string_view next = ascii::withoutIndent(rest_);
        return !next.empty() && isSyntax(next[0], punctuation, alphabet_);
    }

    bool isCode() const {
        if (isFence(Line{line_})) return false;
        if (brackets_.empty()) return startsCode(line_, alphabet_) && !isTableLine(line_, alphabet_);
        if (firstQuoteOrBracket(line_, alphabet_) < line_.size()) return true;
        const std::string_view text = ascii::trimmed(line_);
        return wasCode_ &&
               (text.empty() || (lastWasRow_ && text.starts_with("...")) ||
                startsComment(text, false, alphabet_) || (isRowOpen() && listsBareCells(text, alphabet_)));
    }

    void startCode() {
        lineHasValue_ = false;
        const std::string_view declaration =
            isInList() ? std::string_view() : declarationOf(line_, alphabet_);
        if (!declaration.empty()) drop(declaration.size(), CodeToken::Assign);
    }

    void takeToken() {
        const char first = rest_[0];
        if (ascii::isBlank(first))
            out_.erase(ascii::take(rest_, 1));
        else if (startsComment(rest_, lineHasValue_, alphabet_))
            takeComment();
        else if (isSyntax(first, quoteMarks, alphabet_))
            takeString();
        else if (isSyntax(first, openingBrackets, alphabet_))
            openBracket();
        else if (isSyntax(first, closingBrackets, alphabet_))
            closeBracket();
        else if (isSyntax(first, ",;", alphabet_))
            takeComma();
        else if (isSyntax(first, ":=", alphabet_))
            drop(1, CodeToken::Assign);
        else
            takeWord();
    }

    void drop(std::size_t bytes, CodeToken token) {
        out_.erase(ascii::take(rest_, bytes));
        previous_ = token;
    }

    void endRow(std::string_view part, std::size_t lineEnds) {
        out_.breakLines(part, lineEnds);
        cellsInRow_ = 0;
    }

    void takeComment() {
        const std::size_t end = rest_.starts_with("/*") ? rest_.find("*/", 2) : std::string_view::npos;
        out_.erase(ascii::take(rest_, end == std::string_view::npos ? end : end + 2));
    }

    void takeComma() {
        // MATLAB ends a row with a semicolon.
        if (rest_[0] == ';' && cellsInRow_ > 0) endRow(rest_.substr(0, 0), 1);
        drop(1, CodeToken::Comma);
    }

    char byteBefore() const {
        return rest_.size() == line_.size() ? ' ' : line_[line_.size() - rest_.size() - 1];
    }

    void openBracket() {
        if (const std::size_t bytes = coordinatesBytes()) {
            drop(bytes, CodeToken::Word);
            return;
        }
        const bool followsItem = previous_ == CodeToken::Open || previous_ == CodeToken::Comma ||
                                 (previous_ == CodeToken::Close && isInList());
        Bracket bracket{.isList = followsItem || opensList()};
        bracket.isElement = followsItem && isInList() && rest_[0] != '(';
        bracket.takesBareCells = bracket.isList && listsBareCells(rest_.substr(1), alphabet_);
        if (bracket.isList) endRow(rest_.substr(0, 0), previous_ == CodeToken::Assign ? 2 : 1);
        drop(1, CodeToken::Open);
        brackets_.push_back(bracket);
        lineHasValue_ = false;
    }

    /// Tells a list from the arguments of a call, an index and the body of a function.
    bool opensList() const {
        if (rest_[0] == '{') return previous_ != CodeToken::Close || lastClosed_ != ')';
        if (rest_[0] == '[') return !isNamePart(byteBefore()) && byteBefore() != ']';
        return previous_ != CodeToken::Word;
    }

    /// A list such as start = (0, 0) is a value beside the grid.
    std::size_t coordinatesBytes() const {
        const std::size_t end = rest_.find_first_not_of("0123456789, ", 1);
        const bool isClosed = end != std::string_view::npos && ascii::isOneOf(rest_[end], closingBrackets);
        return previous_ == CodeToken::Assign && isClosed ? end + 1 : 0;
    }

    void closeBracket() {
        const Bracket bracket = brackets_.empty() ? Bracket{} : brackets_.back();
        if (!brackets_.empty()) brackets_.pop_back();
        lastClosed_ = rest_[0];
        if (bracket.hasCells || bracket.isList) endRow(rest_.substr(0, 0), bracket.hasCells ? 1 : 2);
        drop(1, CodeToken::Close);
        lineHasValue_ = true;
    }

    void startCell() {
        if (cellsInRow_ == 0) endRow(rest_.substr(0, 0), 1);
        if (cellsInRow_++ > 0) out_.replace(rest_.substr(0, 0), "\t");
        if (!brackets_.empty()) brackets_.back().hasCells = true;
        previous_ = CodeToken::Cell;
    }

    void takeWord() {
        const std::string_view word = firstWord(rest_, alphabet_);
        const std::string_view next = ascii::withoutIndent(rest_.substr(word.size()));
        const bool isKeyOrValue =
            previous_ == CodeToken::Assign || next.starts_with(':') || next.starts_with('=');
        const bool isPrefix = ascii::isLetter(word[0]) && rest_.size() > word.size() &&
                              ascii::isOneOf(rest_[word.size()], "\"'([");
        if (isInList() && brackets_.back().takesBareCells && firstGlyph(word) == word && !isKeyOrValue &&
            !isPrefix && !isSyntax(word[0], "+", alphabet_)) {
            startCell();
            rest_.remove_prefix(word.size());
        } else if (word == "..." && lastWasRow_ && isInList()) {
            // Among quoted rows it stands for rows that were left out, so it is made a line that the reader
            // refuses.
            out_.replace(ascii::take(rest_, word.size()), "\n(...)\n");
        } else if ((showsCells(word, alphabet_) || (word == "." && isInList())) && !isPrefix &&
                   !(isKeyOrValue && ascii::isDigit(word[0]))) {
            // It is left on a line of its own, for the reader to take or refuse.
            endRow(rest_.substr(0, 0), 1);
            rest_.remove_prefix(word.size());
            endRow(rest_.substr(0, 0), 1);
            previous_ = CodeToken::Row;
        } else {
            const bool startsString = isPrefix && ascii::isOneOf(rest_[word.size()], quoteMarks);
            drop(word.size(), startsString ? previous_ : CodeToken::Word);
        }
    }

    void takeString() {
        const Quotes quotes = quotesAt(rest_, byteBefore() == 'R');
        const std::string_view after = rest_.substr(quotes.openingBytes);
        const std::size_t end = findClosingQuote(after, quotes.closing);
        lineHasValue_ = true;
        if (end == std::string_view::npos) {
            endRow(ascii::take(rest_, quotes.openingBytes), previous_ == CodeToken::Assign ? 2 : 1);
            closingQuote_ = quotes.closing;
            unescape(out_, ascii::take(rest_, rest_.size()));
            return;
        }
        const std::string_view content = after.substr(0, end);
        const std::string_view next = ascii::withoutIndent(after.substr(end + quotes.closing.size()));
        const CodeToken role = roleOfString(content, next.empty() ? ' ' : next[0]);
        if (role == CodeToken::Word) {
            drop(quotes.openingBytes + end + quotes.closing.size(), CodeToken::Word);
            return;
        }
        const bool hasLines = ascii::contains(content, "\\n");
        const bool isWholeGrid = hasLines && previous_ == CodeToken::Assign && !content.ends_with("\\n");
        if (role == CodeToken::Cell)
            startCell();
        else
            endRow(rest_.substr(0, 0), content.empty() || isWholeGrid ? 2 : 1);
        out_.erase(ascii::take(rest_, quotes.openingBytes));
        unescape(out_, ascii::take(rest_, end));
        drop(quotes.closing.size(), role);
        if (role == CodeToken::Cell) return;
        wrapping_.hasQuotedRows |= !hasLines;
        lastWasRow_ = true;
        endRow(rest_.substr(0, 0), hasLines && isNext(",;") ? 2 : 1);
    }

    /// Word stands for a string that is no part of a maze.
    CodeToken roleOfString(std::string_view content, char next) const {
        if (next == ':') return CodeToken::Word;
        const bool isItem = previous_ != CodeToken::Assign && previous_ != CodeToken::Word &&
                            (isInList() || brackets_.empty());
        if (content.empty() && lastWasRow_ && isItem && cellsInRow_ == 0) return CodeToken::Row;
        if (content.empty() || firstGlyph(content) == content) {
            const bool isArgument = !brackets_.empty() && previous_ != CodeToken::Assign &&
                                    previous_ != CodeToken::Word && (next == ',' || cellsInRow_ > 0);
            return isItem || isArgument ? CodeToken::Cell : CodeToken::Word;
        }
        if (content == "\\n" || content == "\\r\\n") return CodeToken::Word;
        const std::optional<HeaderShape> header = headerShape(Line{content});
        const bool isMazeText = header ? header->count > 1 : rowShape(content, alphabet_).canBeRow();
        const bool isKept =
            isItem || isMazeText || showsCells(content, alphabet_) || ascii::contains(content, "\\n");
        return isKept ? CodeToken::Row : CodeToken::Word;
    }

    void continueString() {
        const std::size_t end = findClosingQuote(rest_, closingQuote_);
        const std::string_view content = ascii::take(rest_, end);
        if (end != std::string_view::npos && ascii::trimmed(content).empty())
            out_.erase(content);
        else
            unescape(out_, content);
        if (end == std::string_view::npos) return;
        endRow(ascii::take(rest_, closingQuote_.size()), 2);
        closingQuote_.clear();
        previous_ = CodeToken::Row;
    }

    Rewriter& out_;
    const Alphabet& alphabet_;
    Wrapping& wrapping_;
    std::string_view line_;
    std::string_view rest_;  ///< what is left of the line
    std::vector<Bracket> brackets_;
    std::string closingQuote_;  ///< set while a string goes on over several lines
    CodeToken previous_ = CodeToken::None;
    char lastClosed_ = ' ';
    std::size_t cellsInRow_ = 0;
    bool wasCode_ = false;
    bool lineHasValue_ = false;
    bool lastWasRow_ = false;
};

}  // namespace

void removeCode(Rewriter& out, const Alphabet& alphabet, Wrapping& wrapping) {
    CodeRemover remover(out, alphabet, wrapping);
    for (std::string_view rest = out.text(); !rest.empty();) {
        const std::string_view line = ascii::take(rest, rest.find('\n'));
        remover.takeLine(line, ascii::take(rest, 1));
    }
}

}  // namespace mazestep
