#include "session/edit/legality.hpp"

#include <optional>

#include "judge/guarantees.hpp"
#include "render/text.hpp"

namespace mazestep {

QString legalityText(Kind kind, const Maze& maze) {
    const std::optional<BrokenGuarantee> broken = brokenGuarantee(kind, maze);
    if (!broken) return Text::tr("✓ Judge-legal");
    if (!broken->cell) return fill(Text::tr("✗ Not judge-legal: %1."), broken->lack.value_or(broken->cause));
    return fill(Text::tr("✗ Not judge-legal at row %1, column %2: %3."), broken->cell->row + 1,
                broken->cell->column + 1, broken->cause);
}

}  // namespace mazestep
