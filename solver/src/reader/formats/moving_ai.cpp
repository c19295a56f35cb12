// The format is described at movingai.com/benchmarks/formats.html.
#include "reader/formats.hpp"
#include "reader/placed_grid.hpp"
#include "reader/survey.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {

bool readMovingAiMap(const Input& input, Outline& outline) {
    std::string_view start = input.body;
    if (takeToken(start) != "type" || takeToken(start).empty() ||
        !ascii::isListed(takeToken(start), " height width "))
        return false;
    const ReadOptions& options = input.options;
    // Swamp can be entered from the ground, and water cannot.
    const Input map{.text = input.text,
                    .body = input.body,
                    .options = options,
                    .alphabet = Alphabet(options.legend, {.wall = "@OTW", .free = ".GS"})};
    Page lines = plainPage(map);
    std::erase_if(lines, [](const Row& row) { return row.isBlank(); });
    Claim claim{.source = lines.data()};
    Rows rest = Rows(lines).subspan(1);
    for (int sides = 0; sides < 2; ++sides, rest = rest.subspan(1)) {
        const Row& row = rest.empty() ? lines.back() : rest[0];
        std::string_view words = row.text;
        const std::string_view name = takeToken(words);
        const std::optional<std::uint64_t> size = parseCount(takeToken(words));
        if (rest.empty() || (name != "height" && name != "width") || !size)
            row.fail(Phrase::tr("a Moving AI map gives its height and its width here"));
        (name == "height" ? claim.height : claim.width) = *size;
    }
    if (!rest.empty() && rest[0].content() == "map") rest = rest.subspan(1);

    const Survey survey(rest);
    const bool isKindKnown = options.kind || survey.hasPiece();
    claim.puzzle = options.kind ? puzzleWith(&PuzzleText::kind, *options.kind)
                                : puzzleWith(&PuzzleText::hasRobot, survey.holes == 0);
    claim.moves = claim.puzzle->hasMoves() ? options.moves.value_or(0) : 0;
    claim.acceptsNoRobot = options.acceptsNoRobot || !isKindKnown;
    claim.requireSizeInLimits();
    if (rest.size() > claim.height)
        rest[claim.height].fail(Phrase::tr("one row too many: the header above says %1").with(claim.height));
    outline.file = {.kind = claim.puzzle->kind,
                    .cases = {PlacedGrid{.rows = {rest.begin(), rest.end()}}.build(claim)},
                    .lines = {.first = lines[0].line(), .last = lines.back().line()}};
    if (!isKindKnown) failKindNeeded(lines[0]);
    if (claim.puzzle->hasMoves() && !options.moves) failMovesNeeded(lines[0]);
    return true;
}

}  // namespace mazestep
