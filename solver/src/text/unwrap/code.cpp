#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "text/ascii.hpp"
#include "text/line_shape.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"
#include "text/unwrap/code_lines.hpp"
#include "text/unwrap/steps.hpp"

namespace mazestep {
namespace {

enum class CodeToken : std::uint8_t { None, Open, Close, Comma, Assign, Word, Cell, Row };

struct Bracket {
    bool isList = false;     ///< unlike an index, a call or a block
    bool isElement = false;  ///< of another list, so that its row may go on over several lines
    bool takesBareCells = false;
    bool hasCells = false;
};

/// The quote with which a string starts, and the one that will end it.
struct Quotes {
    std::size_t openingBytes = 1;
    std::string closing;
};

Quotes quotesAt(std::string_view text, bool isRaw) {
    constexpr std::size_t longestRawOpening = 18;
    const std::size_t bracket = text.substr(0, longestRawOpening).find('(');
    if (isRaw && bracket != std::string_view::npos)
        return {.openingBytes = bracket + 1,
                .closing = ")" + std::string(text.substr(1, bracket - 1)) + "\""};
    const std::size_t bytes = text.starts_with(std::string(3, text[0])) ? 3 : 1;
    return {.openingBytes = bytes, .closing = std::string(bytes, text[0])};
}

std::size_t findClosingQuote(std::string_view text, std::string_view closing) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1)
        if (text.substr(at).starts_with(closing)) return at;
    return std::string_view::npos;
}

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
            removeTrailingComment();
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
               (text.empty() || startsComment(text) || (isRowOpen() && listsBareCells(text, alphabet_)));
    }

    void startCode() {
        lineHasValue_ = false;
        const std::string_view declaration =
            isInList() ? std::string_view() : declarationOf(line_, alphabet_);
        if (!declaration.empty()) drop(declaration.size(), CodeToken::Assign);
    }

    void removeTrailingComment() {
        if (alphabet_.isNamed('/')) return;
        const std::size_t slash = line_.find('/');
        if (slash == std::string_view::npos || slash == 0 || !ascii::isOneOf(line_[slash - 1], " \t,"))
            return;
        const std::string_view comment = line_.substr(slash);
        const Line before{ascii::trimmed(line_.substr(0, slash))};
        if ((comment.starts_with("//") || (comment.starts_with("/*") && comment.ends_with("*/"))) &&
            !before.text.empty() && (!isProse(before, alphabet_) || isTableLine(before.text, alphabet_)))
            out_.erase(line_.substr(line_.size() - comment.size() -
                                    (slash - line_.find(before.text) - before.text.size())));
    }

    bool startsComment(std::string_view text) const {
        if (text.starts_with("//") || text.starts_with("/*")) return !alphabet_.isNamed('/');
        // Python's comment mark is also the wall.
        if (!text.starts_with('#') ||
            (text.size() > 1 && alphabet_.isCell(text[1]) && !ascii::isLetter(text[1])))
            return false;
        const std::string_view start = text.substr(0, 80);
        return (lineHasValue_ && text.starts_with("# ")) || hasWords(start, alphabet_) ||
               (text.starts_with("# ") && start.find_first_of(quoteMarks) != std::string_view::npos);
    }

    void takeToken() {
        const char first = rest_[0];
        if (ascii::isBlank(first))
            out_.erase(ascii::take(rest_, 1));
        else if (startsComment(rest_))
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
        } else if (showsCells(word) && !isPrefix && !(isKeyOrValue && ascii::isDigit(word[0]))) {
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

    bool showsCells(std::string_view text) const {
        return (countMarks(text, alphabet_) > 0 && !hasWords(text, alphabet_) &&
                (text.size() > 1 || text == "#" || isInList())) ||
               mayHoldRow(text, alphabet_);
    }

    void takeString() {
        const Quotes quotes = quotesAt(rest_, byteBefore() == 'R');
        const std::string_view after = rest_.substr(quotes.openingBytes);
        const std::size_t end = findClosingQuote(after, quotes.closing);
        lineHasValue_ = true;
        if (end == std::string_view::npos) {
            endRow(ascii::take(rest_, quotes.openingBytes), previous_ == CodeToken::Assign ? 2 : 1);
            closingQuote_ = quotes.closing;
            unescape(ascii::take(rest_, rest_.size()));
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
        if (role == CodeToken::Cell)
            startCell();
        else
            endRow(rest_.substr(0, 0), content.empty() || (hasLines && previous_ == CodeToken::Assign &&
                                                           !content.ends_with("\\n"))
                                           ? 2
                                           : 1);
        out_.erase(ascii::take(rest_, quotes.openingBytes));
        unescape(ascii::take(rest_, end));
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
        const Line text{content};
        const bool isRow = rowShape(content, alphabet_).canBeRow() && !headerShape(text);
        return isItem || isRow || showsCells(content) || ascii::contains(content, "\\n") ||
                       headerShape(text).value_or(HeaderShape{}).count > 1
                   ? CodeToken::Row
                   : CodeToken::Word;
    }

    void continueString() {
        const std::size_t end = findClosingQuote(rest_, closingQuote_);
        const std::string_view content = ascii::take(rest_, end);
        if (end != std::string_view::npos && ascii::trimmed(content).empty())
            out_.erase(content);
        else
            unescape(content);
        if (end == std::string_view::npos) return;
        endRow(ascii::take(rest_, closingQuote_.size()), 2);
        closingQuote_.clear();
        previous_ = CodeToken::Row;
    }

    void unescape(std::string_view content) {
        for (std::size_t at = content.find('\\'); at != std::string_view::npos;
             at = content.find('\\', at + 2)) {
            const std::string_view escape = content.substr(at, 2);
            if (escape == "\\n") out_.replace(escape, "\n");
            if (escape == "\\r") out_.erase(escape);
            if (escape == "\\t") out_.replace(escape, "\t");
        }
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
