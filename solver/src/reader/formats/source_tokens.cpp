#include <string>

#include "reader/formats/source.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

class Tokenizer {
public:
    explicit Tokenizer(const Row& code) : input_(*code.input), rest_(code.text) {}

    std::vector<Token> run() && {
        take(Sort::LineEnd, 0);
        while (!(rest_ = ascii::withoutIndent(rest_)).empty()) {
            input_.checkStop();
            if (rest_[0] == '\n')
                take(Sort::LineEnd, 1);
            else if (!takeString() && !takeItem() && !takeComment())
                takeNameOrSign();
        }
        take(Sort::LineEnd, 0);
        return std::move(tokens_);
    }

private:
    bool take(Sort sort, std::size_t size, std::size_t opening = 0, std::size_t closing = 0) {
        const std::string_view text = ascii::take(rest_, size);
        tokens_.push_back({sort, text, text.substr(opening, text.size() - opening - closing)});
        if (sort < Sort::Comment) previous_ = tokens_.back();
        return true;
    }

    bool touchesPrevious() const { return previous_.text.data() + previous_.text.size() == rest_.data(); }

    /// Takes a token that may span lines. After one that never ends, none is looked for again.
    bool takeLong(Sort sort, std::size_t opening, std::string_view closing) {
        const std::size_t end = areLongOnesClosed_ ? rest_.find(closing, opening) : std::string_view::npos;
        areLongOnesClosed_ = end != std::string_view::npos;
        return areLongOnesClosed_ && take(sort, end + closing.size(), opening, closing.size());
    }

    bool takeString() {
        // A log shows a whole file as one line with \n in it, and no quotes.
        const std::string_view line =
            tokens_.back().sort == Sort::LineEnd ? rest_.substr(0, rest_.find('\n')) : "";
        if (ascii::contains(line, "\\n") && ascii::consistsOf(line, "0123456789 .#ONESW\\rn"))
            return take(Sort::String, line.size());
        const std::string_view prefix = ascii::leading(rest_.substr(0, 3), ascii::isNamePart);
        const std::string_view text = rest_.substr(prefix.size());
        if (text.empty() || input_.alphabet.isNamed(text[0]) ||
            (!prefix.empty() && !ascii::isListed(prefix, " r R b u u8 U L f ")))
            return false;
        const Sort sort = prefix == "r" || prefix == "R" ? Sort::RawString : Sort::String;
        if (const std::size_t bracket = text.substr(0, 20).find('(');
            rest_.starts_with("R\"") && bracket != std::string_view::npos)
            return takeLong(sort, bracket + 2, ")" + std::string(text.substr(1, bracket - 1)) + "\"");
        if (text.starts_with(R"(""")") || text.starts_with("'''"))
            return takeLong(sort, prefix.size() + 3, text.substr(0, 3));
        // Elsewhere a backtick is Markdown's, and a quote after a word is an apostrophe.
        if (text[0] == '`') return prefix.empty() && previous_.isSign("=(") && takeLong(sort, 1, "`");
        if (text[0] != '"' && (text[0] != '\'' || (previous_.sort == Sort::Name && touchesPrevious())))
            return false;
        for (std::size_t at = 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1)
            if (text[at] == text[0]) return take(sort, prefix.size() + at + 1, prefix.size() + 1, 1);
        return false;
    }

    bool takeItem() {
        if (depth_ == 0 || (!previous_.isSign("[{(,;-") && previous_.sort != Sort::Item)) return false;
        if (ascii::isOneOf(rest_[0], "[]{}(),;+-") && !input_.alphabet.isCell(rest_[0])) return false;
        const std::string_view cells = rest_.substr(0, rest_.find_first_not_of(".#ONESW"));
        const std::size_t size = ascii::containsAnyOf(cells, "#.") && cells != "..." ? cells.size() : 1;
        const std::string_view next = ascii::withoutIndent(rest_.substr(size));
        // One name in brackets is an index or a size, and Python's comment mark is also the wall.
        const bool isIndex = previous_.isSign("[") && next.starts_with(']') && ascii::isNamePart(rest_[0]);
        const bool mayBeComment = rest_[0] == '#' && !touchesPrevious() && previous_.sort != Sort::Item;
        const bool isSpaced =
            size == 1 && !mayBeComment && !next.empty() && ascii::isOneOf(rest_[1], " \t\n");
        return !isIndex && (isSpaced || ascii::containsAnyOf(next.substr(0, 1), ",;]})")) &&
               take(Sort::Item, size);
    }

    bool takeComment() {
        if (rest_.starts_with("/*")) return takeLong(Sort::Comment, 2, "*/");
        return (rest_.starts_with('#') || rest_.starts_with("//")) && take(Sort::Comment, rest_.find('\n'));
    }

    void takeNameOrSign() {
        const std::size_t size = ascii::leading(rest_, ascii::isNamePart).size();
        if (ascii::isOneOf(rest_[0], "[{(")) ++depth_;
        if (ascii::isOneOf(rest_[0], "]})") && depth_ > 0) --depth_;
        const bool escapesQuote = rest_.starts_with("\\\"") || rest_.starts_with("\\'");
        take(size > 0 ? Sort::Name : Sort::Sign, size > 0 ? size : escapesQuote ? 2 : 1);
    }

    const Input& input_;
    std::string_view rest_;
    std::vector<Token> tokens_;
    Token previous_;  ///< the last token that is code
    std::size_t depth_ = 0;
    bool areLongOnesClosed_ = true;
};

}  // namespace

std::vector<Token> tokensOf(const Row& code) {
    return Tokenizer(code).run();
}

}  // namespace mazestep
