#include "puzzles/tilt/explain/search_words.hpp"

#include "puzzles/tilt/explain/search_point.hpp"
#include "puzzles/tilt/tilt_words.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

bool findsEmptySet(const SearchScript& script, const SearchStep& searchStep) {
    return !script.winningPath().empty() && searchStep.transitions == script.transitionCount();
}

QString transitionCaption(const SearchScript& script, std::size_t number) {
    const Transition transition = script.transition(number);
    const SetSearch::Set& result = script.search().sets()[transition.to];
    if (result.ballCount == 0)
        return fill(Text::tr("Tilt %1 leaves no ball. The set is empty, so the sequence %2 drops the ball "
                             "wherever it started."),
                    transition.tilt, quotedSequence(script.search().pathTo(transition.to)));
    if (transition.isNew)
        return fill(Text::tr("Tilt %1 leaves %2. This set is new, so it joins the queue at depth %3."),
                    transition.tilt, ballsText(result.ballCount), result.depth);
    if (transition.to == transition.from)
        return fill(Text::tr("Tilt %1 changes nothing: the set was seen before, so it is skipped."),
                    transition.tilt);
    if (transition.to == 0)
        return fill(Text::tr("Tilt %1 leads back to the start: seen before, so it is skipped."),
                    transition.tilt);
    return fill(Text::tr("Tilt %1 leaves a set that the sequence %2 has already reached, so it is skipped."),
                transition.tilt, quotedSequence(script.search().pathTo(transition.to)));
}

QString expansionCaption(const SearchScript& script, const SearchStep& searchStep) {
    const std::size_t fresh =
        script.setsReachedBy(searchStep.transitions) - script.setsReachedBy(searchStep.firstTransition);
    const std::size_t repeated = searchStep.transitions - searchStep.firstTransition - fresh;
    const std::uint32_t depth = script.search().sets()[searchStep.set].depth;
    const QString outcome =
        fill(Text::tr("New sets: %1. Seen before: %2."), countText(fresh), countText(repeated));
    const QString drawable =
        searchStep.phase == SearchStep::Phase::Layer
            ? fill(Text::tr("The sets at depth %1 are tilted each way, which makes depth %2."), depth,
                   depth + 1)
        : searchStep.set == 0 ? Text::tr("The start is tilted each way.")
                              : fill(Text::tr("The set of the sequence %1 is tilted each way."),
                                     quotedSequence(script.search().pathTo(searchStep.set)));
    return drawable + ' ' + outcome +
           (findsEmptySet(script, searchStep) ? ' ' + Text::tr("One of them is empty.") : QString());
}

QString verdictCaption(const SearchScript& script, const LessonBoard& board) {
    const SetSearch& search = script.search();
    const std::size_t deepest = script.depthCount() - 1;
    const QString answer = board.solution ? ' ' + explanationOf(*board.solution) : QString();
    switch (search.end()) {
        case SetSearch::End::Emptied:
            if (deepest == 0) return Text::tr("There is no free cell, so no tilt is needed.");
            if (deepest == 1)
                return fill(Text::tr("No empty set at depth 0, so 1 is shortest: %1."),
                            quotedSequence(search.pathTo(search.sets().size() - 1)));
            return fill(Text::tr("No empty set at depths 0 to %1, so %2 is shortest: %3."), deepest - 1,
                        deepest, quotedSequence(search.pathTo(search.sets().size() - 1)));
        case SetSearch::End::TiltLimit:
            return fill(
                       Text::tr(
                           "No empty set at depths 0 to %1, which is the tilt limit, so the answer is XHAE."),
                       deepest) +
                   answer;
        case SetSearch::End::Exhausted:
            return Text::tr(
                "The queue has run out and no set was empty. No sequence of any length works, so the answer "
                "is XHAE.");
        default:
            return fill(Text::tr("The plain search ends here, at %1 sets. The answer comes from a solver "
                                 "that rules most sets out."),
                        countText(search.sets().size())) +
                   answer;
    }
}

}  // namespace

QString searchCaption(const SearchScript& script, const SearchStep& searchStep, const LessonBoard& board) {
    const SetSearch::Set& set = script.search().sets()[searchStep.set];
    switch (searchStep.phase) {
        case SearchStep::Phase::Start:
            return fill(Text::tr("The ball's start is unknown, so follow every possible one at once: a set "
                                 "of %1. The goal is the empty set."),
                        ballsText(set.ballCount));
        case SearchStep::Phase::Take:
            if (searchStep.set == 0)
                return Text::tr("Take the start from the queue, and try each tilt on it.");
            if (searchStep.set == script.firstSetAt(set.depth))
                return fill(Text::tr("Depth %1 is complete and has no empty set, so a length of %1 is too "
                                     "short. Take its first set."),
                            set.depth);
            return fill(Text::tr("Take the oldest set from the queue: the %1 that the sequence %2 leaves."),
                        ballsText(set.ballCount), quotedSequence(script.search().pathTo(searchStep.set)));
        case SearchStep::Phase::Transition: return transitionCaption(script, searchStep.firstTransition);
        case SearchStep::Phase::Verdict: return verdictCaption(script, board);
        default: return expansionCaption(script, searchStep);
    }
}

Notes searchNotes(const SearchScript& script, const SearchStep& searchStep, Language language) {
    const std::size_t reached = script.setsReachedBy(searchStep.transitions);
    const std::size_t taken =
        (searchStep.transitions + SetSearch::tilts.size() - 1) / SetSearch::tilts.size() +
        (searchStep.phase == SearchStep::Phase::Take ? 1 : 0);
    return {.idea = Text::tr("A tilt rolls the ball up to a wall, or into a hole. Keep the set of cells "
                             "where it may be, and try shorter sequences first."),
            .program = &modelSolution(Kind::Tilt, language),
            .point = searchPoint(script, searchStep),
            .facts = {fill(Text::tr("Sets reached: %1"), countText(reached)),
                      fill(Text::tr("In the queue: %1"),
                           countText(reached - taken - (findsEmptySet(script, searchStep) ? 1 : 0))),
                      fill(Text::tr("Skipped as seen before: %1"),
                           countText(searchStep.transitions + 1 - reached))}};
}

QString setText(const SetSearch& search, std::size_t set) {
    const SetSearch::Set& facts = search.sets()[set];
    if (set == 0) return fill(Text::tr("The start: %1, at depth 0."), ballsText(facts.ballCount));
    return fill(Text::tr("The set of the sequence %1: %2, at depth %3."), quotedSequence(search.pathTo(set)),
                ballsText(facts.ballCount), facts.depth);
}

}  // namespace mazestep
