// The list of formats, and the one place that decides between them.
#include <algorithm>
#include <array>
#include <utility>

#include "grid/grid_bits.hpp"
#include "reader/formats.hpp"
#include "reader/line_tests.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

bool readPage(Rows page, const Input& input, Outline& outline, bool mayBeBare) {
    try {
        if (readHeadedCases(page, outline)) return true;
        if (mayBeBare) readBareGrids(page, input, outline);
        return mayBeBare;
    } catch (const InputError& error) {
        // Rows of digits pass for headers, and rows of blocks for prose, so any fault may have this cause.
        const InputProblem problem = error.fault().problem;
        if (problem == InputProblem::Malformed || problem == InputProblem::Ambiguous) rejectForeignGrid(page);
        throw;
    }
}

template <bool mayBeBare>
bool readPlain(const Input& input, Outline& outline) {
    return readPage(input.lines, input, outline, mayBeBare);
}

template <auto pageOf>
bool readWrapped(const Input& input, Outline& outline) {
    const Page page = pageOf(input);
    return !page.empty() && readPage(page, input, outline, true) && outline.isUnwrapped;
}

struct Format {
    TextFormat number;
    Phrase name;
    /// Returns false if the text is not in this format, and throws InputError if it is but has a fault.
    bool (*read)(const Input&, Outline&);
    bool spansWholeText = false;  ///< No later format can know better.
};

const std::array<Format, 7>& formats() {
    static const std::array<Format, 7> list{
        {{TextFormat::MovingAi, Phrase::tr("a Moving AI map"), readMovingAiMap, true},
         {TextFormat::Wrapped, Phrase::tr("HTML"), readWrapped<htmlPage>, true},
         {TextFormat::Wrapped, Phrase::tr("source code"), readWrapped<sourceCodePage>},
         {TextFormat::Wrapped, Phrase::tr("Markdown"), readWrapped<markdownPage>},
         {TextFormat::Spreadsheet, Phrase::tr("a spreadsheet"), readWrapped<spreadsheetPage>},
         {TextFormat::Judge, Phrase::tr("a grid with a header"), readPlain<false>},
         {TextFormat::BareGrid, Phrase::tr("a bare grid"), readPlain<true>}}};
    return list;
}

/// One format's mazes, or its reason why not. After a fault, the outline has the cases before it.
struct Attempt {
    Outline outline;
    std::optional<InputFault> fault;
};

/// A header that fits its rows wins. Otherwise the first format that finds rows in its syntax decides.
Attempt decide(const Input& input) {
    std::optional<Attempt> first;
    for (const Format& format : formats()) {
        if (format.number == TextFormat::BareGrid && first) break;
        Attempt attempt;
        try {
            if (!format.read(input, attempt.outline)) continue;
        } catch (const InputError& error) {
            attempt.fault = error.fault();
        }
        MazeFile& file = attempt.outline.file;
        file.formatName = format.name;
        const bool isRespelled = attempt.outline.hasBlankFloor || !input.options.readings.empty();
        file.format =
            isRespelled && format.number != TextFormat::Spreadsheet ? TextFormat::Wrapped : format.number;
        if (input.alphabet.hasLegend() && format.number != TextFormat::MovingAi)
            file.format = TextFormat::OwnLegend;
        input.checkStop();
        const bool isFinal =
            attempt.fault ? attempt.fault->problem == InputProblem::TooLarge : attempt.outline.hasHeaders;
        if (isFinal || format.spansWholeText) return attempt;
        if (!first) first = std::move(attempt);
    }
    return std::move(first.value());
}

}  // namespace

MazeFile readMazes(std::string_view bytes, const ReadOptions& options) {
    return streamMazes(bytes, options, {});
}

MazeFile streamMazes(std::string_view bytes, const ReadOptions& options, const CaseTaker& take) {
    if (bytes.size() > maxFileBytes)
        failAt(Line{}, Phrase::tr("the input is over the limit of 1 GiB"), InputProblem::TooLarge);
    std::string storage;
    const std::optional<std::string_view> text = decodeText(bytes, storage);
    if (!text)
        failAt(Line{}, Phrase::tr("this UTF-16 text is damaged: save as UTF-8"), InputProblem::NotText);
    Input input{.text = *text, .body = *text, .options = options, .alphabet = Alphabet(options.legend)};

    std::vector<Maze> kept;
    std::vector<std::uint64_t> solidBoards;
    std::uint64_t count = 0;
    const CaseTaker passOn = [&](Kind kind, Maze&& maze) {
        ++count;
        if (std::ranges::none_of(GridBits::of(maze.grid).free, std::identity())) solidBoards.push_back(count);
        take ? take(kind, std::move(maze)) : kept.push_back(std::move(maze));
    };
    const CleanStart clean = readCleanStart(input, passOn);
    MazeFile file{.kind = clean.kind.value_or(Kind{}), .lines = {.first = 1, .last = clean.lastLine}};
    if (!clean.isWholeText) {
        // The last clean case is read again, since the lines after it may belong to it.
        if (clean.count > 1) input.body = clean.fromLastCase;
        const Page lines = plainPage(input);
        input.lines = lines;
        input.listing = findListing(lines);
        Attempt attempt = decide(input);
        file = std::move(attempt.outline.file);
        for (std::size_t index = clean.count > 0 ? 1 : 0;
             index < file.cases.size() && (!attempt.fault || attempt.outline.hasHeaders); ++index)
            passOn(file.kind, std::move(file.cases[index]));
        if (attempt.fault && !attempt.outline.hasHeaders && !input.listing.empty())
            attempt.fault->listing = {input.listing.front().line(), input.listing.back().line()};
        if (attempt.fault) throw InputError(std::move(*attempt.fault));
        if (clean.count > 1) file.lines.first = 1;
    }
    if (clean.count > 0 && clean.declared && clean.declared != count)
        failAt(*Lines(*text).next(), wrongCountCause(*clean.declared, count));
    if (puzzleWith(&PuzzleText::kind, file.kind)->hasRobot) solidBoards.clear();
    if (solidBoards.size() == 1)
        file.warnings.push_back(
            Phrase::tr("case %1 has no free cell, so its answer is the empty line").with(solidBoards[0]));
    if (solidBoards.size() > 1)
        file.warnings.push_back(
            Phrase::tr("case %1 and %2 more have no free cell, so their answers are empty lines")
                .with(solidBoards[0], solidBoards.size() - 1));
    file.cases = std::move(kept);
    return file;
}

}  // namespace mazestep
