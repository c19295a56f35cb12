#include "puzzles/tilt/tilt_words.hpp"

#include "render/text.hpp"

namespace mazestep {
namespace {

QString causeOf(Interruption interruption) {
    if (interruption == Interruption::Stop) return Text::tr("The search was stopped.");
    return interruption == Interruption::Memory ? Text::tr("Memory ran out.") : Text::tr("Time ran out.");
}

QString boundsText(const TiltProgress& progress) {
    if (!progress.upperBound) return fill(Text::tr("at least %1 tilts"), progress.lowerBound);
    return fill(Text::tr("at least %1 tilts, at most %2"), progress.lowerBound, *progress.upperBound);
}

}  // namespace

QString explanationOf(const TiltSolution& solution) {
    const std::size_t length = solution.sequence.value_or("").size();
    if (solution.stuck)
        return fill(Text::tr("Impossible: a ball at row %1, column %2 can never reach a hole."),
                    solution.stuck->row + 1, solution.stuck->column + 1);
    if (solution.status == TiltStatus::OverLimit)
        return fill(Text::tr("This board drains, but needs more than %1 tilts."), solution.lowerBound - 1);
    if (solution.status == TiltStatus::Optimal)
        return length == 0 ? Text::tr("There is no free cell, so no tilt is needed.")
                           : fill(Text::tr("Length %1, proved shortest."), length);
    if (solution.status == TiltStatus::Feasible)
        return fill(Text::tr("%1 This sequence of %2 works; none is shorter than %3."),
                    causeOf(solution.interruption), length, solution.lowerBound);
    return fill(Text::tr("%1 No sequence was found; none is shorter than %2."),
                causeOf(solution.interruption), solution.lowerBound);
}

QString searchText(const std::optional<TiltProgress>& bounds) {
    return bounds ? fill(Text::tr("Searching: %1"), boundsText(*bounds)) : Text::tr("Searching…");
}

}  // namespace mazestep
