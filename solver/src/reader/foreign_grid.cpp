// Finds a grid whose characters have no meaning yet, so that the user can be asked for a legend.
#include <algorithm>
#include <set>

#include "mazestep/phrase.hpp"
#include "reader/line_tests.hpp"
#include "reader/outline.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

struct GlyphUse {
    std::string glyph;
    const Row* firstRow = nullptr;
    std::size_t at = 0;
    std::size_t count = 0;

    Symbol symbol() const { return firstRow->symbolAt(at); }
};

/// Returns nothing unless the lines use few characters many times, as a grid does and sentences do not.
std::vector<GlyphUse> glyphsOfGrid(const std::vector<const Row*>& rows) {
    constexpr std::size_t mostGlyphs = 9;
    constexpr std::size_t mostCellsCounted = std::size_t{1} << 20;
    std::vector<GlyphUse> uses;
    std::size_t cells = 0;
    for (const Row* row : rows) {
        for (std::size_t at = row->first;
             at < row->end && uses.size() <= mostGlyphs && cells < mostCellsCounted; ++at) {
            if (ascii::isBlank(row->text[at])) continue;
            auto use = std::ranges::find(uses, row->glyphAt(at), &GlyphUse::glyph);
            if (use == uses.end())
                use = uses.insert(use, {.glyph = row->glyphAt(at), .firstRow = row, .at = at});
            ++use->count;
            ++cells;
        }
    }
    const bool isGrid = rows.size() > 1 && uses.size() > 1 && uses.size() <= mostGlyphs &&
                        cells >= 2 * std::max(rows.size(), uses.size());
    return isGrid ? uses : std::vector<GlyphUse>();
}

/// Whether the line is a title, or a row in the usual characters after a label, as in "2. #.#".
bool isTitleOrLabel(const Row& row) {
    std::set<std::string> glyphs;
    for (std::size_t at = row.first; at < row.end && at < 80; ++at)
        if (row.symbolAt(at) == Symbol::Foreign || ascii::isOneOf(row.text[at], "ensvw"))
            glyphs.insert(row.glyphAt(at));
    const Row cells = withoutLabel(row);
    return (hasWords(row) && glyphs.size() > (ascii::containsAnyOf(row.text, "aeiu") ? 2 : 3)) ||
           (cells.written > 2 && cells.walls > 0 && row.content().ends_with(" " + cells.text));
}

void requireKnownGlyphs(const std::vector<const Row*>& rows, bool isUnderRobotHeader) {
    const std::vector<GlyphUse> uses = glyphsOfGrid(rows);
    const auto hasOne = [&](std::string_view letter) {
        return std::ranges::any_of(uses, [&](const GlyphUse& use) {
            return use.glyph == letter && use.count == 1 && isRobot(use.symbol());
        });
    };
    // Mazes from elsewhere often mark a start and an end with S and E.
    const bool hasStartAndEnd = !isUnderRobotHeader && hasOne("S") && hasOne("E");
    const bool hasDigits = std::ranges::any_of(
        uses, [](const GlyphUse& use) { return use.glyph != "0" && ascii::isDigit(use.glyph[0]); });
    std::vector<GlyphUse> foreign;
    bool hasPiece = false;
    for (const GlyphUse& use : uses) {
        const bool isPiece = use.symbol() == Symbol::Hole || isRobot(use.symbol());
        const bool isMisread = use.glyph == "0" ? hasDigits && !use.firstRow->input->alphabet.isNamed('0')
                                                : isRobot(use.symbol()) && (use.count > 3 || hasStartAndEnd);
        if (use.symbol() == Symbol::Foreign || isMisread) foreign.push_back(use);
        hasPiece |= isPiece && !isMisread;
    }
    // One odd character in a whole maze is a slip.
    if (foreign.empty() || (foreign.size() == 1 && foreign[0].count == 1 && hasPiece)) return;

    InputFault fault = foreign[0].firstRow->faultAt(foreign[0].at, {});
    std::string list;
    for (const GlyphUse& use : foreign)
        list += (list.empty() ? "'" : ", '") + fault.foreign.emplace_back(use.glyph) + "'";
    fault.problem = InputProblem::LegendNeeded;
    fault.cause = foreign.size() == 2 && hasStartAndEnd
                      ? Phrase::tr(
                            "'S' and 'E' cannot both be the robot; as a start and an end, they are a free "
                            "cell and a hole")
                      : Phrase::tr("this grid is written in other characters: %1").with(list);
    throw InputError(std::move(fault));
}

}  // namespace

void rejectForeignGrid(Rows page) {
    std::vector<const Row*> even;
    bool isUnderRobotHeader = false;
    std::uint64_t numbering = 0;
    // The start of a text shows its characters, and an error in a huge one should not keep the user waiting.
    for (page = fromFilled(page.first(std::min<std::size_t>(page.size(), 2000))); !page.empty();) {
        const Row& row = page[0];
        page = fromFilled(page.subspan(1));
        const Header header = row.header();
        const bool isHeader = (header.count == 2 || header.count == 3) && !page.empty() &&
                              (parseCount(header.numbers[1]) == page[0].written ||
                               (page[0].foreign == 0 && page[0].header().count == 0));
        numbering = row.number() == numbering + 1 ? numbering + 1 : 0;
        const bool isText = isHeader || numbering > 0 || isAnswer(row) || isCodeLine(row) ||
                            row.style == LineStyle::Title || row.style == LineStyle::Note ||
                            row.content().starts_with("```") || isTitleOrLabel(row) || row.hasUndecodable();
        // Blanks may be floor, so either the cells or the positions can agree.
        if (isText || (!even.empty() && row.written != even.back()->written &&
                       row.text.size() != even.back()->text.size())) {
            requireKnownGlyphs(even, isUnderRobotHeader);
            even.clear();
        }
        if (isHeader) isUnderRobotHeader = header.count == 3;
        if (!isText) even.push_back(&row);
    }
    requireKnownGlyphs(even, isUnderRobotHeader);
}

}  // namespace mazestep
