#include <algorithm>
#include <charconv>
#include <utility>

#include "reader/formats/source.hpp"
#include "reader/line_tests.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

/// Removes a \u escape and returns its UTF-16 unit, or 0 if the text starts with none.
char32_t takeUnit(std::string_view& text) {
    std::uint32_t unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u")) return 0;
    if (std::from_chars(&text[2], &text[2] + 4, unit, 16).ptr != &text[2] + 4 || unit == 0) return 0;
    text.remove_prefix(6);
    return unit;
}

/// The literal's text, with its escapes decoded.
Row textOf(const Token& literal, const Row& code) {
    Row text = code.part(literal.content.substr(0, 0));
    // The lines of a long string are indented with the code, and so may have a margin.
    text.style = ascii::contains(literal.content, "\n") ? LineStyle::Unwrapped : LineStyle::Quoted;
    for (std::string_view rest = literal.content; !rest.empty();) {
        const char* source = code.sourceAt(code.positionOf(rest));
        if (char32_t unit = literal.sort == Sort::String ? takeUnit(rest) : 0) {
            if ((unit & 0xFC00) == 0xD800) unit = 0x10000 + ((unit & 0x3FF) << 10) + (takeUnit(rest) & 0x3FF);
            text.append(utf8Of(unit), source);
        } else if (literal.sort == Sort::String && rest.size() > 1 && rest[0] == '\\' &&
                   ascii::isOneOf(rest[1], "ntr\n")) {
            text.append(rest[1] == 'n' ? "\n" : rest[1] == 't' ? "\t" : "", source);
            rest.remove_prefix(2);
        } else {
            text.append(code.part(ascii::take(rest, rest.find('\\', 1))));
        }
    }
    return text;
}

class LiteralReader {
public:
    LiteralReader(Value& value, const Row& code) : value_(value), code_(code) {}

    void read() && {
        int majority = 0;
        for (const Token* token = value_.start; token < value_.end; ++token)
            if (token->isLiteral() && !isArgument(token) && !token->content.empty() &&
                token->content != "\\n")
                majority += textOf(*token, code_).text.size() > 1 ? 1 : -1;
        listsRows_ = majority > 0;
        for (const Token* token = value_.start; token < value_.end; ++token) {
            if (token->isLiteral() && !isArgument(token)) takeLiteral(token);
            if (token->sort == Sort::Sign) takeSign(token);
            if (token->sort == Sort::Name && !isWrapper(token)) blame(token);
            if (token->sort == Sort::Comment && hidesRow(code_.part(token->content))) blame(token);
            // A flat list of cells has a row on each line.
            if (token->sort == Sort::LineEnd && (open_.size() < 2 || open_.end()[-2].first->isSign("(")))
                endRow();
        }
        endRow();
        if (!open_.empty()) blame(open_[0].first);
    }

private:
    void blame(const Token* token) {
        if (value_.culprit == nullptr) value_.culprit = token;
    }

    /// Whether the token is no row, but a separator, a type, or a part of `list(row) for row in`.
    bool isArgument(const Token* token) const {
        for (const Token* at = token; at >= value_.start && token - at < 7; --at)
            if (value_.end - at > 6 && at->text == "list" && at[2].text == at[5].text && at[4].text == "for")
                return true;
        const std::string_view callee =
            token > value_.start + 1 && token[-1].isSign("(=") ? token[-2].text : "";
        const bool separates = ascii::isListed(callee, " split Split join strip ") ||
                               (token[1].isSign(".") && token[2].text == "join");
        return callee == "dtype" ||
               (separates && token->isLiteral() && ascii::consistsOf(token->content, "\\nr "));
    }

    bool isWrapper(const Token* word) const {
        const bool isSize = previous_ == nullptr && word[-1].isSign("[") && word[1].isSign("]");
        const bool isUsed =
            word[1].isSign("(.[{<>:!=") || word[1].sort <= Sort::Name || word[-1].isSign(".(");
        return isSize || isArgument(word) || (isUsed && leavesRowsAlone(word->text));
    }

    void takeSign(const Token* sign) {
        if (sign->isSign("[{()}];")) endRow();
        if (sign->isSign("[{(")) {
            const bool touchesRows = previous_ != nullptr && sign[-1].text.end() == sign->text.begin() &&
                                     (sign[-1].isLiteral() || sign[-1].isSign(")]}"));
            if (sign->isSign("[") && touchesRows && !sign[1].isSign("]")) blame(sign);
            open_.emplace_back(sign, value_.rows.size());
        } else if (sign->isSign("]})") && !open_.empty()) {
            endGrid(open_.back().second);
            open_.pop_back();
        } else if (sign->isSign("+")) {
            // Within a line, + builds one row from pieces.
            const bool endsLine =
                sign[-1].sort >= Sort::Comment || sign[1].sort >= Sort::Comment || sign[1].isSign("\\");
            const bool partsRows =
                endsLine || sign[-1].content.ends_with("\\n") || sign[1].content.starts_with("\\n");
            if (!partsRows || !listsRows_ || sign[-1].isSign("]}") || sign[1].isSign("[{")) blame(sign);
        } else if (!sign->isSign(",;<>:!&@\\=")) {
            const bool isCall = sign->isSign(".") && sign[1].sort == Sort::Name;
            if (!isCall && (!sign->isSign("-") || sign[-1].sort != Sort::LineEnd)) blame(sign);
        }
    }

    void takeLiteral(const Token* literal) {
        Row text = textOf(*literal, code_);
        const Token* previous = std::exchange(previous_, literal);
        if (previous != nullptr && (literal->sort == Sort::Item) != (previous->sort == Sort::Item))
            blame(literal);
        if (text.text == "\n" && (!listsRows_ || previous == nullptr || !previous->content.ends_with("\\n")))
            return;
        if (!listsRows_) {
            if (text.text.size() > 1) blame(literal);
            cells_.push_back(text.part(0, 1));
            return;
        }
        if (literal[1].isSign(".") && literal[2].text == "split" && !ascii::contains(text.text, "\n"))
            std::ranges::replace(text.text, ' ', '\n');
        const std::size_t rowsBefore = value_.rows.size();
        addLines(value_.rows, text.part(text.text.starts_with('\n') ? 1 : 0));
        if (literal[1].isSign(",")) endGrid(rowsBefore);
    }

    void endRow() {
        if (!cells_.empty())
            value_.rows.emplace_back(joinFields(std::exchange(cells_, {}))).style = LineStyle::Listed;
    }

    /// A list or a string of several rows is a whole grid. No grid lies deeper than a few lists.
    void endGrid(std::size_t rowsBefore) {
        Page& rows = value_.rows;
        if (rows.size() < rowsBefore + 2 || open_.size() > 4) return;
        rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(rowsBefore), rows[rowsBefore].gap());
        rows.push_back(rows.back().gap());
    }

    Value& value_;
    const Row& code_;
    bool listsRows_ = false;  ///< Each literal is one or more rows, and not one cell.
    std::vector<std::pair<const Token*, std::size_t>> open_;  ///< each open bracket, and the rows before it
    const Token* previous_ = nullptr;                         ///< the last literal
    Page cells_;
};

}  // namespace

void readLiterals(Value& value, const Row& code) {
    LiteralReader(value, code).read();
}

bool leavesRowsAlone(std::string_view name) {
    constexpr std::string_view wrappers =
        " Array ArrayList Arrays List Split String System Vec array arrayListOf arrayOf asList asarray byte "
        "char charArrayOf chars collect console cout dedent dtype echo endl from int intArrayOf into join "
        "lines list listOf log matrix mutableListOf new np numpy of out print printf println puts rune split "
        "splitlines std str string strings strip stripIndent textwrap toCharArray toList to_owned to_string "
        "to_vec trim trimIndent tuple vec vector c default export map ";
    return ascii::isListed(name, wrappers);
}

bool hidesRow(const Row& code) {
    const std::size_t mark = code.text.starts_with("# ") ? 2 : 0;
    for (std::size_t start = mark, end = 0; end != std::string::npos; start = end + 1) {
        end = code.text.find_first_of("\"'/\n", start);
        const Row piece = code.part(start, end - start);
        if (piece.isCells() && piece.written > 1 && piece.header().count == 0) return true;
    }
    return holdsRow(code.part(mark));
}

}  // namespace mazestep
