// The text that a browser would show, with a line end wherever the source or a tag has one.
#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "mazestep/phrase.hpp"
#include "reader/formats.hpp"
#include "reader/line_tests.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

enum class TagRole : std::uint8_t { Inline, Power, LineBreak, Line, Paragraph, Block, Row, Cell, Hidden };

struct Tag {
    std::string_view text;
    TagRole role = TagRole::Inline;
    bool closes = false;
};

/// Any other tag, such as <del> or the <string> of vector<string>, stays in the text.
std::optional<Tag> tagAt(std::string_view text) {
    constexpr std::array<std::string_view, 9> namesByRole{
        " a b big code col colgroup em font i img kbd label mark o:p samp small span strong tt u var wbr ",
        " sup ",
        " br ",
        " article button center div figure footer head header li link main nav section tbody tfoot thead ",
        " p ",
        " blockquote body caption h1 h2 h3 h4 h5 h6 hr html meta ol pre table textarea ul ",
        " tr ",
        " td th ",
        " script style title "};
    const std::size_t end = text.starts_with('<') ? text.find_first_of("<>", 1) : std::string_view::npos;
    if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
    const Tag tag{.text = text.substr(0, end + 1), .closes = text[1] == '/'};
    if (ascii::isOneOf(text[1], "!?") && end > 6 && !ascii::contains(tag.text, "#")) return tag;
    std::string_view rest = tag.text.substr(tag.closes ? 2 : 1);
    std::string name(ascii::take(rest, rest.find_first_of(" \t\r\n/>")));
    for (char& byte : name) byte = ascii::isLetter(byte) ? static_cast<char>(byte | ' ') : byte;
    for (std::size_t role = 0; role < namesByRole.size(); ++role)
        if (ascii::isListed(name, namesByRole[role]) &&
            (ascii::contains(rest, "=") || ascii::consistsOf(rest, " />")))
            return Tag{.text = tag.text, .role = static_cast<TagRole>(role), .closes = tag.closes};
    return std::nullopt;
}

/// Removes the entity with which the text starts, and returns its character, or 0 if there is none.
char32_t takeEntity(std::string_view& text) {
    constexpr std::array<std::string_view, 17> names{"nbsp", "ensp", "emsp",  "thinsp", "lt",   "gt",
                                                     "amp",  "quot", "apos",  "hellip", "num",  "period",
                                                     "ast",  "Hat",  "comma", "middot", "block"};
    constexpr std::u32string_view characters = U"    <>&\"'…#.*^,·█";
    constexpr std::size_t longestEntity = 12;
    const std::size_t end = text.substr(0, longestEntity).find(';');
    if (!text.starts_with('&') || end == std::string_view::npos) return 0;
    const std::string_view name = text.substr(1, end - 1);
    const auto known = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    std::uint32_t code = known < names.size() ? characters[known] : 0;
    const bool isHex = name.starts_with("#x") || name.starts_with("#X");
    if (name.starts_with('#') &&
        std::from_chars(&text[isHex ? 3 : 2], &text[end], code, isHex ? 16 : 10).ptr != &text[end])
        return 0;
    if (code != 0) text.remove_prefix(end + 1);
    return code;
}

class HtmlReader {
public:
    explicit HtmlReader(const Input& input) : input_(input), rest_(input.body), line_(emptyLine()) {}

    Page read() && {
        while (!rest_.empty()) {
            const std::string_view blanks = ascii::take(rest_, ascii::leading(rest_, ascii::isBlank).size());
            const std::optional<Tag> tag = tagAt(rest_);
            // The indent of a block only lays out the markup. Other blanks may be floor.
            if (!isAtSourceLineStart_ || !tag || tag->role <= TagRole::LineBreak || tag->text == "</pre>")
                text().append(blanks);
            isAtSourceLineStart_ = false;
            if (tag)
                takeTag(*tag);
            else if (!rest_.empty())
                takeText();
        }
        endLines(1);
        // Source code or a sheet may stand in a page too, and is left to its own reader.
        const auto isRow = [](const Row& row) { return row.isCells() || row.hasFields(); };
        const bool isOwn = std::ranges::any_of(page_, isRow) || std::ranges::none_of(page_, holdsRow);
        return hasMarkup_ && isOwn ? std::move(page_) : Page();
    }

private:
    Row emptyLine(LineStyle style = LineStyle::Unwrapped) const {
        return {input_, rest_.substr(0, 0), style};
    }
    Row& text() { return cells_.empty() ? line_ : cells_.back(); }

    /// Makes sure of so many line ends in a row. One ends a row, and two leave a gap.
    void endLines(std::size_t count, LineStyle gap = LineStyle::Unwrapped) {
        for (Row& cell : cells_) cell = cell.trimmed();
        if (!cells_.empty()) line_ = joinFields(std::exchange(cells_, {}));
        if (!line_.text.empty()) {
            addLines(page_, std::exchange(line_, emptyLine()));
            lineEnds_ = 1;
        }
        for (; lineEnds_ < count; ++lineEnds_) addLines(page_, emptyLine(gap));
    }

    /// Editors put line ends into a table's cells. After a whole row, the table only lays out text.
    void breakLine(std::size_t count) {
        if (cells_.empty() || (isInCell_ && cells_.back().written > 1 && cells_.back().foreign == 0))
            endLines(count);
    }
    void addLineEnd() { breakLine(line_.text.empty() && cells_.empty() ? lineEnds_ + 1 : 1); }

    void takeTag(const Tag& tag) {
        rest_.remove_prefix(tag.text.size());
        hasMarkup_ = lineHasTag_ = true;
        switch (tag.role) {
            case TagRole::Inline: break;
            case TagRole::Power: text().append(tag.closes ? "" : "^", &tag.text.front()); break;
            case TagRole::LineBreak: addLineEnd(); break;
            case TagRole::Line: breakLine(1); break;
            case TagRole::Paragraph: breakLine(cells_.empty() ? 2 : 1); break;
            case TagRole::Block: endLines(3, LineStyle::Break); break;
            case TagRole::Row:
                if (line_.isBlank()) line_ = emptyLine();
                endLines(1);
                break;
            case TagRole::Cell:
                // A title may span the table, but a cell that does would shift the others.
                if (ascii::contains(tag.text, "span=") && !ascii::contains(tag.text, "span=\"1\"") &&
                    !hasWords(Row(input_, rest_.substr(0, rest_.find('<')))))
                    Row(input_, tag.text).fail(Phrase::tr("this cell is merged with others: unmerge them"));
                isInCell_ = !tag.closes;
                if (isInCell_ && !line_.isBlank()) endLines(1);
                if (isInCell_) cells_.push_back(emptyLine());
                break;
            case TagRole::Hidden:
                if (!tag.closes) ascii::take(rest_, rest_.find("</"));
        }
    }

    void takeText() {
        const char* source = rest_.data();
        if (const char32_t entity = takeEntity(rest_)) {
            hasMarkup_ = true;
            if (entity != '\r') text().append(utf8Of(entity), source);
        } else if (ascii::isOneOf(rest_[0], "\r\n")) {
            ascii::take(rest_, rest_.starts_with("\r\n") ? 2 : 1);
            isAtSourceLineStart_ = true;
            if (std::exchange(lineHasTag_, false))
                breakLine(1);
            else
                addLineEnd();
        } else {
            text().append(ascii::take(rest_, rest_.find_first_of("<&\r\n", 1)));
        }
    }

    const Input& input_;
    std::string_view rest_;
    Page page_;
    Row line_;
    Page cells_;                ///< of the table's row that is being read
    std::size_t lineEnds_ = 3;  ///< since the last text
    bool hasMarkup_ = false;
    bool lineHasTag_ = false;
    bool isAtSourceLineStart_ = true;
    bool isInCell_ = false;
};

}  // namespace

Page htmlPage(const Input& input) {
    return ascii::containsAnyOf(input.body, "<&") ? HtmlReader(input).read() : Page();
}

}  // namespace mazestep
