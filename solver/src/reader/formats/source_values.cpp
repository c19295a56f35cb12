#include "reader/formats/source_values.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "reader/line_tests.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

/// Removes a \u escape and returns its UTF-16 unit, or 0 if the text starts with none.
char32_t takeUnit(std::string_view& text) {
    std::uint32_t unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u") ||
        std::from_chars(&text[2], &text[2] + 4, unit, 16).ptr != &text[2] + 4 || unit == 0)
        return 0;
    text.remove_prefix(6);
    return unit;
}

/// The literal's text, with an LF for each line end in it.
Row textOf(const Token& literal, const Input& input) {
    // The lines of a long string are indented with the code, and so may have a margin.
    const bool isLong = ascii::containsAnyOf(literal.content, "\r\n");
    Row text(input, literal.content.substr(0, 0), isLong ? LineStyle::Unwrapped : LineStyle::Quoted);
    for (std::string_view rest = literal.content; !rest.empty();) {
        const char* source = rest.data();
        if (rest[0] == '\r') {
            text.append("\n", ascii::take(rest, rest.starts_with("\r\n") ? 2 : 1).data());
        } else if (rest[0] != '\\' || rest.size() == 1 || literal.sort != Token::Sort::String) {
            text.append(ascii::take(rest, rest.find_first_of("\\\r", 1)), source);
        } else if (const char32_t unit = takeUnit(rest)) {
            text.append(
                utf8Of((unit & 0xFC00) == 0xD800 ? 0x10000 + ((unit & 0x3FF) << 10) + (takeUnit(rest) & 0x3FF)
                                                 : unit),
                source);
        } else {
            const std::string_view escape = ascii::take(rest, rest.starts_with("\\\r\n") ? 3 : 2);
            if (!ascii::isOneOf(escape[1], "r\r\n"))
                text.append(escape == "\\n"   ? "\n"
                            : escape == "\\t" ? "\t"
                                              : escape.substr(ascii::isOneOf(escape[1], "\\\"'/") ? 1 : 0),
                            source);
        }
    }
    return text;
}

class LiteralReader {
public:
    LiteralReader(Value& value, const Input& input) : value_(value), input_(input) {}

    void read() && {
        int majority = 0;
        for (const Token* token = value_.start; token < value_.end; ++token) {
            const std::string text =
                token->isLiteral() && !isArgument(token) ? textOf(*token, input_).text : "";
            majority += text.size() > 1 ? 1 : text.empty() || text == "\n" ? 0 : -1;
        }
        listsRows_ = majority > 0;
        for (const Token* token = value_.start; token < value_.end; ++token) {
            if (token->isLiteral() && !isArgument(token)) takeLiteral(token);
            if (token->sort == Token::Sort::Sign) takeSign(token);
            if (token->sort == Token::Sort::Word && !isWrapper(token)) blame(token);
            if (token->sort == Token::Sort::Comment && hidesRow(token->content, input_)) blame(token);
            // A flat list of cells has a row on each line.
            if (token->sort == Token::Sort::LineEnd &&
                (open_.size() < 2 || open_.end()[-2].first->isSign("(")))
                endRow();
        }
        endRow();
        if (!open_.empty()) blame(open_[0].first);
    }

private:
    void blame(const Token* token) {
        if (value_.culprit == nullptr) value_.culprit = token;
    }

    /// Whether the token is the variable of `list(row) for row in`, or a part of that phrase.
    bool isRowLoop(const Token* token) const {
        for (const Token* start = token - std::min<std::ptrdiff_t>(6, token - value_.start);
             start <= token && value_.end - start > 6; ++start)
            if (start[0].text == "list" && start[2].text == start[5].text && start[4].text == "for")
                return true;
        return false;
    }

    /// Whether the token is no row, but what rows are split at or joined with, or their type.
    bool isArgument(const Token* token) const {
        const std::string_view callee =
            token > value_.start + 1 && token[-1].isSign("(=") ? token[-2].text : "";
        const bool isSeparator = ascii::isListed(callee, " split Split join strip ") ||
                                 (token[1].isSign(".") && token[2].text == "join");
        return callee == "dtype" || isRowLoop(token) ||
               (isSeparator && token->isLiteral() && ascii::consistsOf(textOf(*token, input_).text, "\n "));
    }

    bool isWrapper(const Token* word) const {
        const bool isSize = previous_ == nullptr && word[-1].isSign("[") && ascii::isDigit(word->text[0]);
        const bool isUsed =
            word[1].isSign("(.[{<>:!=") || word[1].sort <= Token::Sort::Word || word[-1].isSign(".");
        return isSize || isArgument(word) || (isUsed && leavesRowsAlone(word->text));
    }

    void takeSign(const Token* sign) {
        if (sign->isSign("[{()}];")) endRow();
        if (sign->isSign("[{(")) {
            const bool touchesRows = previous_ != nullptr && sign[-1].end() == sign->text.data() &&
                                     (sign[-1].isLiteral() || sign[-1].isSign(")]}"));
            if (sign->isSign("[") && touchesRows && !sign[1].isSign("]")) blame(sign);
            ++value_.brackets;
            open_.emplace_back(sign, value_.rows.size());
        } else if (sign->isSign("]})") && !open_.empty()) {
            if (value_.rows.size() > open_.back().second + 1)
                value_.rows.emplace_back(input_, sign->text.substr(0, 0), LineStyle::Break);
            open_.pop_back();
        } else if (sign->isSign("+")) {
            // Within a line, + builds one row from pieces.
            const bool partsRows = sign[-1].sort >= Token::Sort::Comment ||
                                   sign[1].sort >= Token::Sort::Comment || sign[1].isSign("\\") ||
                                   sign[-1].content.ends_with("\\n") || sign[1].content.starts_with("\\n");
            if (!partsRows || !listsRows_ || sign[-1].isSign("]}") || sign[1].isSign("[{")) blame(sign);
        } else {
            const bool isCall = sign->isSign(".") && sign[1].sort == Token::Sort::Word;
            const bool isBullet = sign->isSign("-") && sign[-1].sort == Token::Sort::LineEnd;
            if (!isCall && !isBullet && !sign->isSign(",;<>:!&@\\=")) blame(sign);
        }
    }

    void takeLiteral(const Token* literal) {
        Row text = textOf(*literal, input_);
        if (previous_ != nullptr &&
            (literal->sort == Token::Sort::Item) != (previous_->sort == Token::Sort::Item))
            blame(literal);
        const bool followsLineEnd = previous_ != nullptr && previous_->content.ends_with("\\n");
        previous_ = literal;
        if (!listsRows_) {
            if (text.text != "\n") cells_.push_back(std::move(text));
            return;
        }
        if (text.text == "\n" && !followsLineEnd) return;
        if (text.text.starts_with('\n')) text = text.part(1, SIZE_MAX);
        const std::size_t before = value_.rows.size();
        const bool isSplit =
            literal[1].isSign(".") && literal[2].text == "split" && !ascii::contains(text.text, "\n");
        for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
            end = isSplit ? text.text.find(' ', start) : std::string::npos;
            addLines(value_.rows, text.part(start, end - start));
        }
        if (value_.rows.size() > before + 1 && literal[1].isSign(","))
            value_.rows.emplace_back(input_, literal[1].text.substr(0, 0), LineStyle::Break);
    }

    void endRow() {
        // A list of directions has a -1, and must not be refused before it is known to be a grid.
        const auto isLong = [](const Row& cell) { return cell.text.size() > 1; };
        if (std::ranges::any_of(cells_, isLong)) blame(previous_);
        for (Row& cell : cells_) cell = cell.part(0, 1);
        if (!cells_.empty())
            value_.rows.emplace_back(joinFields(std::exchange(cells_, {}))).style = LineStyle::Listed;
    }

    Value& value_;
    const Input& input_;
    bool listsRows_ = false;  ///< Each literal is one or more rows, and not one cell.
    std::vector<std::pair<const Token*, std::size_t>> open_;  ///< each open bracket, and the rows before it
    const Token* previous_ = nullptr;                         ///< the last literal
    Page cells_;
};

}  // namespace

void readLiterals(Value& value, const Input& input) {
    LiteralReader(value, input).read();
}

bool leavesRowsAlone(std::string_view name) {
    return ascii::isListed(name,
                           " Array ArrayList Arrays List Split String System Vec array arrayListOf arrayOf "
                           "asList asarray byte c char "
                           "charArrayOf chars collect console cout dedent dtype echo endl from int "
                           "intArrayOf into join lines list listOf log "
                           "matrix mutableListOf new np numpy of out print printf println puts rune split "
                           "splitlines std str string "
                           "strings strip stripIndent textwrap toCharArray toList to_owned to_string to_vec "
                           "trim trimIndent tuple vec vector ");
}

bool hidesRow(std::string_view code, const Input& input) {
    const Row whole(input, code.substr(code.starts_with("# ") ? 2 : 0));
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
        end = whole.text.find_first_of("\"'/\r\n", start);
        const Row piece = whole.part(start, end - start);
        if (piece.isCells() && piece.written > 1 && piece.header().count == 0) return true;
    }
    return holdsRow(whole);
}

}  // namespace mazestep
