#include "text/foreign_grid.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "mazestep/phrase.hpp"
#include "text/ascii.hpp"
#include "text/line_shape.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

/// A grid uses few characters many times, and sentences do not.
constexpr std::size_t mostGridGlyphs = 9;

struct GlyphUse {
    std::string_view glyph;
    std::size_t count = 0;
    Line firstLine;
    std::size_t lastLineNumber = 0;
};

/// Lines of one width in a row, and the characters in them.
class EvenLines {
public:
    explicit EvenLines(const Alphabet& alphabet) : alphabet_(alphabet) {}

    /// Blanks may be floor, so either the cells or the characters can agree.
    bool takes(const Line& line) const {
        const bool hasDigits = std::ranges::any_of(
            uses_, [](const GlyphUse& use) { return ascii::isDigit(use.glyph[0]) && use.glyph != "0"; });
        if (rows_ == 0 || (headerShape(line) && !hasDigits)) return false;
        return rowShape(line.text, alphabet_).width == cells_ || spanOf(line) == span_;
    }

    void add(const Line& line) {
        if (rows_++ == 0) first_ = line;
        cells_ = rowShape(line.text, alphabet_).width;
        span_ = spanOf(line);
        for (std::string_view rest = line.text; !rest.empty() && uses_.size() <= mostGridGlyphs;) {
            const std::string_view glyph = ascii::take(rest, firstGlyph(rest).size());
            if (ascii::isBlank(glyph[0])) continue;
            auto use = std::ranges::find(uses_, glyph, &GlyphUse::glyph);
            if (use == uses_.end()) use = uses_.insert(use, {.glyph = glyph, .firstLine = line});
            ++use->count;
            use->lastLineNumber = line.number;
        }
    }

    const Line& first() const { return first_; }

    /// The characters that need a meaning, in the order in which they come. It is empty unless this is a
    /// grid.
    std::vector<GlyphUse> unexplained() const {
        std::vector<GlyphUse> foreign;
        std::size_t all = 0;
        std::size_t foreignCells = 0;
        bool hasRobotOrHole = false;
        for (const GlyphUse& use : uses_) {
            all += use.count;
            if (needsMeaning(use)) {
                foreign.push_back(use);
                foreignCells += use.count;
            } else {
                hasRobotOrHole |=
                    alphabet_.of(use.glyph[0]) == Symbol::Hole || isRobot(alphabet_.of(use.glyph[0]));
            }
        }
        const bool isGrid =
            rows_ > 1 && all >= 2 * rows_ && all >= 2 * uses_.size() && uses_.size() <= mostGridGlyphs;
        // One odd character in a whole maze is a slip, and one line of many different ones is a title.
        const bool isTitle = foreign.size() > 2 && std::ranges::all_of(foreign, [&](const GlyphUse& use) {
                                 return use.lastLineNumber == foreign[0].firstLine.number;
                             });
        if (!isGrid || isTitle || (foreignCells == 1 && hasRobotOrHole)) foreign.clear();
        return foreign;
    }

private:
    static std::size_t spanOf(const Line& line) {
        const auto tabs = static_cast<std::size_t>(std::ranges::count(line.text, '\t'));
        return tabs > 0 ? tabs + 1 : countCharacters(line.text);
    }

    bool needsMeaning(const GlyphUse& use) const {
        constexpr std::size_t tooManyRobots = 4;
        const char byte = use.glyph[0];
        if (use.glyph.size() > 1 || !alphabet_.isCell(byte)) return true;
        if (alphabet_.isNamed(byte)) return false;
        // Among other digits, a zero is not the hole.
        if (byte == '0')
            return std::ranges::any_of(uses_, [](const GlyphUse& other) {
                return ascii::isDigit(other.glyph[0]) && other.glyph != "0";
            });
        return isRobot(alphabet_.of(byte)) && (use.count >= tooManyRobots || hasStartAndEnd());
    }

    /// Mazes from elsewhere often mark a start and an end with S and E, which cannot both be the robot.
    bool hasStartAndEnd() const {
        const auto isRobotUse = [&](const GlyphUse& use) { return isRobot(alphabet_.of(use.glyph[0])); };
        const auto isForeignUse = [&](const GlyphUse& use) { return !alphabet_.isCell(use.glyph[0]); };
        return std::ranges::count_if(uses_, isRobotUse) > 1 && std::ranges::any_of(uses_, isForeignUse);
    }

    const Alphabet& alphabet_;
    std::vector<GlyphUse> uses_;
    Line first_;
    std::size_t rows_ = 0;
    std::size_t cells_ = 0;
    std::size_t span_ = 0;
};

/// Whether the line is a header whose width the next line has.
bool headsNextLine(const Line& line, Lines ahead, const Alphabet& alphabet) {
    const std::optional<HeaderShape> header = headerShape(line);
    if (!header || header->count < 2 || header->count > 3) return false;
    const std::optional<Line> next = ahead.nextNonBlank();
    return next && parseCount(header->numbers[1]) == rowShape(next->text, alphabet).width;
}

[[noreturn]] void failLegendNeeded(const std::vector<GlyphUse>& foreign) {
    std::vector<std::string> glyphs;
    std::string list;
    for (const GlyphUse& use : foreign) {
        glyphs.push_back(printable(use.glyph, 16));
        list += (list.empty() ? "'" : ", '") + glyphs.back() + "'";
    }
    const GlyphUse& first = foreign.front();
    InputFault fault = faultAt(first.firstLine, first.firstLine.offsetOf(first.glyph),
                               Phrase::tr("this grid is written in other characters: %1").with(list),
                               InputProblem::LegendNeeded);
    fault.foreign = std::move(glyphs);
    throw InputError(std::move(fault));
}

}  // namespace

void rejectForeignGrid(Lines lines, std::size_t lastStart, const Alphabet& alphabet) {
    // The start of a text shows its characters, and an error in a huge one should not keep the user waiting.
    constexpr std::size_t mostBytesSearched = std::size_t{1} << 22;
    Lines end = lines;
    end.skip(std::min(lines.rest().size(), mostBytesSearched), 0);
    lines = lines.upTo(end);
    std::optional<EvenLines> even(alphabet);
    for (bool isAtEnd = false; !isAtEnd;) {
        const std::optional<Line> line = lines.nextNonBlank();
        isAtEnd = !line;
        const bool canBeRow =
            line && !isAnswer(line->text) && !isFence(*line) && !headsNextLine(*line, lines, alphabet);
        if (!canBeRow || !even->takes(*line)) {
            if (const std::vector<GlyphUse> foreign = even->unexplained(); !foreign.empty()) {
                if (even->first().sourceNumber() <= lastStart) failLegendNeeded(foreign);
                return;
            }
            even.emplace(alphabet);
        }
        if (canBeRow) even->add(*line);
    }
}

}  // namespace mazestep
