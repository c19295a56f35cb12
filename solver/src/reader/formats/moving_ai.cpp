// The format is described at movingai.com/benchmarks/formats.html.
#include "reader/formats.hpp"
#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {

bool readMovingAiMap(const Input& input, Outline& outline) {
    std::string_view start = input.body;
    if (takeToken(start) != "type" || takeToken(start).empty() ||
        !ascii::isListed(takeToken(start), " height width "))
        return false;
    // Swamp can be entered from the ground, and water cannot.
    Input map = input;
    map.alphabet = Alphabet(input.options.legend, {.wall = "@OTW", .free = ".GS"});
    Page lines = plainPage(map);
    std::erase_if(lines, [](const Row& row) { return row.isBlank(); });
    Claim claim{.source = lines.data()};
    for (std::size_t index = 1; index < 3; ++index) {
        const Row& row = lines[std::min(index, lines.size() - 1)];
        std::string_view words = index < lines.size() ? row.content() : "";
        const std::string_view name = takeToken(words);
        const std::optional<std::uint64_t> size = parseCount(takeToken(words));
        if ((name != "height" && name != "width") || !size)
            row.fail(Phrase::tr("a Moving AI map gives its height and its width here"));
        (name == "height" ? claim.height : claim.width) = *size;
    }
    const Rows rows = Rows(lines).subspan(lines.size() > 3 && lines[3].content() == "map" ? 4 : 3);
    if (rows.size() > claim.height) failExtraRow(rows[claim.height], claim.height);
    outline.buildWithoutHeaders({{.rows = {rows.begin(), rows.end()}}}, claim);
    return true;
}

}  // namespace mazestep
