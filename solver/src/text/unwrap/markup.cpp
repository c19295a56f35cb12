#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "text/ascii.hpp"
#include "text/line_shape.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"
#include "text/unwrap/escapes.hpp"
#include "text/unwrap/steps.hpp"

namespace mazestep {
namespace {

enum class TagRole : std::uint8_t {
    Inline,
    Power,
    LineBreak,
    Line,
    Paragraph,
    Block,
    TableRow,
    TableCell,
    Hidden
};

struct Tag {
    std::string_view text;
    TagRole role = TagRole::Line;
    bool closes = false;
};

std::optional<TagRole> roleOfTag(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, TagRole>, 9> roles{
        {{" a b big code em font i kbd mark o:p samp small span strong tt u var wbr ", TagRole::Inline},
         {" sup ", TagRole::Power},
         {" br ", TagRole::LineBreak},
         {" div li ", TagRole::Line},
         {" p ", TagRole::Paragraph},
         {" blockquote body h1 h2 h3 h4 h5 h6 hr html meta ol pre table textarea ul caption ",
          TagRole::Block},
         {" tr ", TagRole::TableRow},
         {" td th ", TagRole::TableCell},
         {" style title ", TagRole::Hidden}}};
    std::string word = " ";
    for (const char byte : name) word += ascii::isLetter(byte) ? static_cast<char>(byte | ' ') : byte;
    word += ' ';
    for (const auto& [names, role] : roles)
        if (ascii::contains(names, word)) return role;
    return std::nullopt;
}

class MarkupRemover {
public:
    MarkupRemover(Rewriter& out, const Alphabet& alphabet)
        : out_(out), alphabet_(alphabet), rest_(out.text()), hasClosingTags_(ascii::contains(rest_, "</")) {}

    void run() {
        while (!rest_.empty()) {
            const std::string_view blanks = ascii::leading(rest_, ascii::isBlank);
            const std::optional<Tag> tag = tagAt(rest_.substr(blanks.size()));
            if (areBlanksLayout(tag)) out_.erase(blanks);
            rest_.remove_prefix(blanks.size());
            if (tag)
                takeTag(*tag);
            else if (rest_.starts_with('\n'))
                takeLineEnd();
            else if (!rest_.empty())
                takeText();
        }
    }

private:
    /// Whether the blanks before this tag, or before text, only lay out the markup. Others may be floor.
    bool areBlanksLayout(const std::optional<Tag>& tag) const {
        if (isInTableRow_) return tag || isAtLineStart_;
        return tag && isAtLineStart_ && tag->role != TagRole::Inline && tag->role != TagRole::LineBreak;
    }

    std::optional<Tag> tagAt(std::string_view text) const {
        if (!text.starts_with('<')) return std::nullopt;
        const std::size_t end = text.find_first_of("<>", 1);
        if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
        Tag tag{.text = text.substr(0, end + 1), .closes = text[1] == '/'};
        // Robots are spelled < > and v, so that <s> is a row.
        if (rowShape(tag.text, alphabet_).foreign == 0 || mayHoldRow(tag.text, alphabet_))
            return std::nullopt;
        if (ascii::isOneOf(text[1], "!?")) return Tag{.text = tag.text, .role = TagRole::Inline};
        const std::string_view inside = tag.text.substr(tag.closes ? 2 : 1);
        const std::string_view name =
            ascii::leading(inside, [](char byte) { return ascii::isAlphanumeric(byte) || byte == ':'; });
        if (!ascii::isLetter(inside[0]) || !ascii::isOneOf(inside[name.size()], " \t\n/>"))
            return std::nullopt;
        if (ascii::contains(inside, "\n") && !ascii::contains(inside, "=")) return std::nullopt;
        // The <string> of vector<string> is no tag.
        const std::optional<TagRole> role = roleOfTag(name);
        if (!role && !hasClosingTags_) return std::nullopt;
        tag.role = role.value_or(TagRole::Line);
        return tag;
    }

    void takeTag(const Tag& tag) {
        rest_.remove_prefix(tag.text.size());
        lineHasTag_ = true;
        isAtLineStart_ = tag.role != TagRole::Inline && tag.role != TagRole::Power;
        switch (tag.role) {
            case TagRole::Inline: out_.erase(tag.text); break;
            case TagRole::Power: out_.replace(tag.text, tag.closes ? "" : "^"); break;
            // Editors put a <br> into every empty cell.
            case TagRole::LineBreak:
                out_.replace(tag.text, isInTableRow_ && glyphsInCell_ < 2 ? "" : "\n");
                break;
            case TagRole::Line: out_.breakLines(tag.text, isInTableRow_ ? 0 : 1); break;
            case TagRole::Paragraph: out_.breakLines(tag.text, isInTableRow_ ? 0 : 2); break;
            case TagRole::Block:
                isInTableRow_ = false;
                out_.breakLines(tag.text, 3);
                break;
            case TagRole::TableRow:
                isInTableRow_ = !tag.closes;
                cellsInRow_ = 0;
                out_.breakLines(tag.text, 1);
                break;
            case TagRole::TableCell:
                out_.replace(tag.text, !tag.closes && cellsInRow_++ > 0 ? "\t" : "");
                glyphsInCell_ = 0;
                break;
            case TagRole::Hidden:
                out_.erase(tag.text);
                if (!tag.closes && hasClosingTags_) hideUpToNextTag();
        }
    }

    void hideUpToNextTag() {
        const std::string_view hidden = rest_.substr(0, rest_.find('<'));
        if (!mayHoldRow(hidden, alphabet_)) out_.erase(ascii::take(rest_, hidden.size()));
    }

    void takeLineEnd() {
        const std::string_view end = ascii::take(rest_, 1);
        if (isInTableRow_ && glyphsInCell_ < 2)
            out_.erase(end);
        else if (lineHasTag_)
            out_.breakLines(end, 1);
        lineHasTag_ = false;
        isAtLineStart_ = true;
    }

    void takeText() {
        isAtLineStart_ = false;
        ++glyphsInCell_;
        if (const std::optional<Escape> escape = escapeAt(rest_))
            out_.replace(ascii::take(rest_, escape->bytes), escape->meaning);
        else
            rest_.remove_prefix(firstGlyph(rest_).size());
    }

    Rewriter& out_;
    const Alphabet& alphabet_;
    std::string_view rest_;
    bool hasClosingTags_;
    bool isAtLineStart_ = true;
    bool lineHasTag_ = false;
    bool isInTableRow_ = false;
    std::size_t cellsInRow_ = 0;
    std::size_t glyphsInCell_ = 0;
};

}  // namespace

void removeMarkup(Rewriter& out, const Alphabet& alphabet) {
    const std::string_view text = out.text();
    if (ascii::contains(text, "<") || ascii::contains(text, "&") || ascii::contains(text, "\\u"))
        MarkupRemover(out, alphabet).run();
}

}  // namespace mazestep
