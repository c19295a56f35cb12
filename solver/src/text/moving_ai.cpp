// The format is described at movingai.com/benchmarks/formats.html.
#include "text/moving_ai.hpp"

#include "mazestep/phrase.hpp"
#include "text/ascii.hpp"
#include "text/bare_grids.hpp"
#include "text/grid_reader.hpp"
#include "text/line_shape.hpp"
#include "text/unicode.hpp"
#include "text/unwrap/unwrapped_text.hpp"

namespace mazestep {
namespace {

/// Reads "type octile", "height H", "width W" and "map", if the first of them is there with a size after it.
std::optional<GridClaim> readMapHeader(Lines& lines) {
    const std::optional<Line> type = lines.nextNonBlank();
    if (!type || !ascii::withoutIndent(type->text).starts_with("type ")) return std::nullopt;
    GridClaim claim{.source = *type};
    for (int sides = 0; sides < 2; ++sides) {
        const Line line = lines.nextNonBlank().value_or(*type);
        std::string_view rest = line.text;
        const std::string_view name = takeToken(rest);
        const bool isSide = name == "height" || name == "width";
        if (!isSide && sides == 0) return std::nullopt;
        const std::optional<std::uint64_t> size = parseCount(takeToken(rest));
        if (!isSide || !size) failAt(line, Phrase::tr("a Moving AI map gives its height and its width here"));
        (name == "height" ? claim.height : claim.width) = *size;
    }
    Lines ahead = lines;
    if (ascii::trimmed(ahead.nextNonBlank().value_or(Line{}).text) == "map") lines = ahead;
    return claim;
}

}  // namespace

std::optional<MovingAiMap> readMovingAiMap(Lines lines, const ReadOptions& options) {
    std::optional<GridClaim> claim = readMapHeader(lines);
    if (!claim) return std::nullopt;
    // Swamp can be entered from the ground, and water cannot.
    Alphabet alphabet(options.legend);
    alphabet.addDefaults({.wall = "@OTW", .free = ".GS"});
    alphabet.acceptStandIns();
    const UnwrappedText text(lines, alphabet);
    Lines rows = text.lines();

    std::optional<Kind> kind = options.kind;
    for (Lines ahead = rows; !kind && !ahead.rest().empty();)
        kind = rowShape(ahead.next()->text, alphabet).kindShown();
    claim->kind = kind.value_or(Kind::Robot);
    claim->moves = kind == Kind::Robot ? options.moves.value_or(0) : 0;
    claim->acceptsNoRobot = options.acceptsNoRobot || !kind;
    MovingAiMap map{.kind = claim->kind, .maze = readGrid(rows, *claim, alphabet)};
    if (const std::optional<Line> extra = rows.nextNonBlank()) failExtraRow(*extra, claim->height);
    if (!kind) failKindNeeded(claim->source);
    if (kind == Kind::Robot && !options.moves) failMovesNeeded(claim->source);
    return map;
}

}  // namespace mazestep
