// The list of formats, and the one place that decides between them.
#include <algorithm>
#include <array>
#include <utility>

#include "grid/grid_bits.hpp"
#include "reader/formats.hpp"
#include "reader/puzzle_text.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

enum class Headers : std::uint8_t { Needed, Absent, Optional };

template <auto pageOf, Headers headers = Headers::Optional>
bool readPage(const Input& input, Outline& outline) {
    const Page page = pageOf(input);
    try {
        if (headers == Headers::Needed) return readHeadedCases(page, outline);
        if (headers == Headers::Optional && page.empty()) return false;
        if (headers == Headers::Absent || !readHeadedCases(page, outline))
            readBareGrids(page, input, outline);
        return headers == Headers::Absent || outline.isUnwrapped;
    } catch (const InputError& error) {
        // Rows of digits pass for headers, and rows of blocks for prose, so any fault may have this cause.
        const InputFault& fault = error.fault();
        if (fault.problem == InputProblem::Malformed || fault.problem == InputProblem::Ambiguous)
            rejectForeignGrid(page, fault.line);
        throw;
    }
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
         {TextFormat::Wrapped, Phrase::tr("HTML"), readPage<htmlPage>, true},
         {TextFormat::Wrapped, Phrase::tr("source code"), readPage<sourceCodePage>},
         {TextFormat::Wrapped, Phrase::tr("Markdown"), readPage<markdownPage>},
         {TextFormat::Spreadsheet, Phrase::tr("a spreadsheet"), readPage<spreadsheetPage>},
         {TextFormat::Judge, Phrase::tr("a grid with a header"), readPage<plainPage, Headers::Needed>},
         {TextFormat::BareGrid, Phrase::tr("a bare grid"), readPage<plainPage, Headers::Absent>}}};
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

/// Passes the cases on or keeps them, and notices the boards that have no ball to roll.
struct CaseOutlet {
    void operator()(Kind kind, Maze&& maze) {
        ++count;
        const bool isSolid =
            std::ranges::all_of(GridBits::of(maze.grid).free, [](Word word) { return word == 0; });
        if (isSolid && !puzzleWith(&PuzzleText::kind, kind)->hasRobot && solidBoards++ == 0)
            firstSolidBoard = count;
        if (take)
            take(kind, std::move(maze));
        else
            kept.push_back(std::move(maze));
    }

    const CaseTaker& take;
    std::vector<Maze> kept = {};
    std::uint64_t count = 0;
    std::uint64_t solidBoards = 0;
    std::uint64_t firstSolidBoard = 0;
};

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

    CaseOutlet outlet{.take = take};
    const CleanStart clean = readCleanStart(input, std::ref(outlet));
    MazeFile file{.kind = clean.kind.value_or(Kind{}), .lines = {.first = 1, .last = clean.lastLine}};
    if (!clean.isWholeText) {
        // Lines::next() refuses a NUL byte, which the formats that do not go line by line would miss.
        if (const std::size_t nul = text->find('\0'); nul != std::string_view::npos)
            input.lineOf(&(*text)[nul]);
        // The last clean case is read again, since the lines after it may belong to it.
        if (clean.count > 1) input.body = clean.fromLastCase;
        Attempt attempt = decide(input);
        file = std::move(attempt.outline.file);
        for (std::size_t index = clean.count > 0 ? 1 : 0;
             index < file.cases.size() && (!attempt.fault || attempt.outline.hasHeaders); ++index)
            outlet(file.kind, std::move(file.cases[index]));
        if (attempt.fault) {
            if (!attempt.outline.hasHeaders) attempt.fault->listing = findListing(input).lines;
            throw InputError(std::move(*attempt.fault));
        }
        if (clean.count > 1) file.lines.first = 1;
    }
    if (clean.count > 0 && clean.declared && clean.declared != outlet.count)
        failAt(input.lineOf(text->data()), wrongCountCause(*clean.declared, outlet.count));
    if (outlet.solidBoards == 1)
        file.warnings.push_back(Phrase::tr("case %1 has no free cell, so its answer is the empty line")
                                    .with(outlet.firstSolidBoard));
    if (outlet.solidBoards > 1)
        file.warnings.push_back(
            Phrase::tr("case %1 and %2 more have no free cell, so their answers are empty lines")
                .with(outlet.firstSolidBoard, outlet.solidBoards - 1));
    file.cases = std::move(outlet.kept);
    return file;
}

Message describe(Reading reading) {
    switch (reading) {
        case Reading::BlanksAreFloor: return Phrase::tr("all blanks are floor");
        case Reading::BlanksAreSpacing: return Phrase::tr("the blanks between cells are spacing");
        case Reading::EdgesAreMargins: return Phrase::tr("the blanks around the grid are a margin");
        case Reading::PartsAreSeparate: return Phrase::tr("each part with a robot or a hole is a maze");
        case Reading::GapsAreInside: return Phrase::tr("all the rows are one maze");
        case Reading::LabelsAreDropped: return Phrase::tr("labels and notes come off the rows");
        case Reading::OtherLinesAreText: return Phrase::tr("the doubtful lines are text");
        case Reading::LiteralsAsWritten: return Phrase::tr("the rows count as they are written");
    }
    return {};
}

}  // namespace mazestep
