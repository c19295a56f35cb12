#include "reader/formats/source_tokens.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

using Sort = Token::Sort;

class Tokenizer {
public:
    explicit Tokenizer(const Input& input)
        : input_(input), rest_(input.body), tokens_{{.text = rest_.substr(0, 0)}} {}

    std::vector<Token> run() && {
        while (!rest_.empty()) {
            input_.checkStop();
            if (const std::size_t blank = spaceBytes(rest_))
                rest_.remove_prefix(blank);
            else if (ascii::isOneOf(rest_[0], "\r\n"))
                take(Sort::LineEnd, rest_.starts_with("\r\n") ? 2 : 1);
            else if (!takeLogLine() && !takeString() && !takeItem() && !takeComment())
                takeWordOrSign();
        }
        take(Sort::LineEnd, 0);
        return std::move(tokens_);
    }

private:
    bool take(Sort sort, std::size_t bytes, std::size_t opening = 0, std::size_t closing = 0) {
        const std::string_view text = ascii::take(rest_, bytes);
        tokens_.push_back(
            {.sort = sort, .text = text, .content = text.substr(opening, text.size() - opening - closing)});
        if (sort != Sort::LineEnd && sort != Sort::Comment) previous_ = tokens_.back();
        return true;
    }

    bool touchesPrevious() const { return previous_.end() == rest_.data(); }

    /// Takes a token that may span lines. After one that never ends, none is looked for again.
    bool takeLong(Sort sort, std::size_t opening, std::string_view closing) {
        const std::size_t end = areLongOnesClosed_ ? rest_.find(closing, opening) : std::string_view::npos;
        areLongOnesClosed_ = end != std::string_view::npos;
        return areLongOnesClosed_ && take(sort, end + closing.size(), opening, closing.size());
    }

    /// A log shows a whole file as one line with \n in it, and no quotes.
    bool takeLogLine() {
        if (tokens_.back().sort != Sort::LineEnd) return false;
        const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
        return ascii::contains(line, "\\n") && ascii::consistsOf(line, "0123456789 .#ONESW\\rn") &&
               take(Sort::String, line.size());
    }

    bool takeString() {
        constexpr std::size_t longestRawOpening = 20;
        const std::string_view prefix = ascii::leading(rest_.substr(0, 3), ascii::isAlphanumeric);
        if (!prefix.empty() && !ascii::isListed(prefix, " r R b u u8 U L f ")) return false;
        const std::string_view text = rest_.substr(prefix.size());
        if (text.empty() || input_.alphabet.isNamed(text[0])) return false;
        const Sort sort = prefix == "r" || prefix == "R" ? Sort::RawString : Sort::String;
        if (const std::size_t bracket = text.substr(0, longestRawOpening).find('(');
            prefix == "R" && text[0] == '"' && bracket != std::string_view::npos)
            return takeLong(sort, bracket + 2, ")" + std::string(text.substr(1, bracket - 1)) + "\"");
        if (text.starts_with(R"(""")") || text.starts_with("'''"))
            return takeLong(sort, prefix.size() + 3, text.substr(0, 3));
        // Elsewhere a backtick is Markdown's.
        if (text[0] == '`') return prefix.empty() && previous_.isSign("=(") && takeLong(sort, 1, "`");

        const Character quote = firstCharacter(text);
        const auto family = [](char32_t code) {
            return code == U'“' || code == U'”' || code == U'„' ? U'"'
                   : code == U'‘' || code == U'’'               ? U'\''
                                                                : code;
        };
        const bool isApostrophe =
            family(quote.code) == U'\'' && previous_.sort == Sort::Word && touchesPrevious();
        if ((family(quote.code) != U'"' && family(quote.code) != U'\'') || isApostrophe) return false;
        for (std::size_t at = quote.bytes; at < text.size() && !ascii::isOneOf(text[at], "\r\n");) {
            const Character next = firstCharacter(text.substr(at));
            at += next.bytes;
            if (family(next.code) == family(quote.code))
                return take(sort, prefix.size() + at, prefix.size() + quote.bytes, next.bytes);
            if (next.code == '\\') at += text.substr(at).starts_with("\r\n") ? 2 : 1;
        }
        return false;
    }

    bool takeItem() {
        if (depth_ == 0 || isInIndex_ || !(previous_.isSign("[{(,;") || previous_.sort == Sort::Item))
            return false;
        const auto isCell = [&](char byte) { return input_.alphabet.isCell(byte); };
        const std::string_view cells = ascii::leading(rest_, isCell);
        const bool isRow = cells.size() > 1 && ascii::containsAnyOf(cells, "#.") && cells != "..." &&
                           !ascii::isDigit(cells[0]);
        const bool isNegative = rest_.size() > 1 && rest_[0] == '-' && ascii::isDigit(rest_[1]);
        const std::size_t bytes = isRow ? cells.size() : isNegative ? 2 : firstGlyph(rest_).size();
        if (ascii::isOneOf(rest_[0], "[]{}(),;+") && !isCell(rest_[0])) return false;
        const std::string_view after = rest_.substr(bytes);
        const std::string_view next = ascii::withoutIndent(after).substr(0, 2);
        const bool isSeparated = !next.empty() && ascii::isOneOf(next[0], ",;]})");
        // Go gives an array's size before its type.
        if (next.size() == 2 && next[0] == ']' && (ascii::isLetter(next[1]) || next[1] == '[') &&
            previous_.isSign("["))
            return false;
        // Python's comment mark is also the wall.
        const bool mayBeComment = rest_[0] == '#' && !touchesPrevious() && previous_.sort != Sort::Item;
        const bool isSpaced =
            !isRow && !mayBeComment && !after.empty() && ascii::isOneOf(after[0], " \t\r\n");
        return (isSeparated || isSpaced) && take(Sort::Item, bytes);
    }

    bool takeComment() {
        if (rest_.starts_with("/*") && !input_.alphabet.isNamed('/')) return takeLong(Sort::Comment, 2, "*/");
        if (!rest_.starts_with('#') && !(rest_.starts_with("//") && !input_.alphabet.isNamed('/')))
            return false;
        return take(Sort::Comment, rest_.find_first_of("\r\n"));
    }

    void takeWordOrSign() {
        const std::string_view word = ascii::leading(rest_, ascii::isNamePart);
        const char sign = rest_[0];
        if (!word.empty() || !ascii::isAscii(sign)) {
            take(Sort::Word, word.empty() ? firstGlyph(rest_).size() : word.size());
            return;
        }
        isInIndex_ = sign == '[' && touchesPrevious() &&
                     (previous_.sort == Sort::Word || (previous_.isSign("]") && wasIndex_));
        if (sign == '[') wasIndex_ = isInIndex_;
        if (ascii::isOneOf(sign, "[{(")) ++depth_;
        if (ascii::isOneOf(sign, "]})") && depth_ > 0) --depth_;
        take(Sort::Sign, sign == '\\' && rest_.size() > 1 && ascii::isOneOf(rest_[1], "\"'") ? 2 : 1);
    }

    const Input& input_;
    std::string_view rest_;
    std::vector<Token> tokens_;
    Token previous_;  ///< the last token that is code
    std::size_t depth_ = 0;
    bool isInIndex_ = false;
    bool wasIndex_ = false;
    bool areLongOnesClosed_ = true;
};

}  // namespace

std::vector<Token> tokensOf(const Input& input) {
    return Tokenizer(input).run();
}

}  // namespace mazestep
