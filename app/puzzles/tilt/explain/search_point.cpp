#include "puzzles/tilt/explain/search_point.hpp"

#include "judge/tilt/problem.hpp"

namespace mazestep {
namespace {

CodePoint::Value sizeValue(std::string_view name, std::size_t size) {
    return {.name = name, .text = std::to_string(size), .isSize = true};
}

CodePoint::Value textValue(std::string_view name, const std::string& text) {
    return {.name = name, .text = '"' + text + '"'};
}

CodePoint pointAfter(const SearchScript& script, std::size_t number) {
    const SetSearch& search = script.search();
    const Transition transition = script.transition(number);
    if (search.sets()[transition.from].depth >= judgeMaxTilts) return {};
    const std::size_t balls = search.sets()[transition.to].ballCount;
    const std::size_t seen = script.setsReachedBy(number + 1) - (balls == 0 ? 1 : 0);
    return {balls == 0         ? "found"
            : transition.isNew ? "add"
                               : "skip",
            {textValue("longer", search.pathTo(transition.from) + transition.tilt), sizeValue("after", balls),
             sizeValue("seen", seen), sizeValue("waiting", seen - transition.from - 1)}};
}

}  // namespace

CodePoint searchPoint(const SearchScript& script, const SearchStep& searchStep) {
    using Phase = SearchStep::Phase;
    const SetSearch& search = script.search();
    const SetSearch::Set& set = search.sets()[searchStep.set];
    if (searchStep.phase == Phase::Start)
        return {"start", {sizeValue("start", set.ballCount), sizeValue("waiting", 1)}};
    if (searchStep.phase == Phase::Take) {
        if (set.depth >= judgeMaxTilts) return {};
        return {"take",
                {textValue("path", search.pathTo(searchStep.set)), sizeValue("balls", set.ballCount),
                 sizeValue("waiting", script.setsReachedBy(searchStep.transitions) - searchStep.set - 1)}};
    }
    if (searchStep.phase != Phase::Verdict || search.end() == SetSearch::End::Emptied)
        return searchStep.transitions == 0 ? CodePoint{} : pointAfter(script, searchStep.transitions - 1);
    const std::size_t deepest = script.depthCount() - 1;
    const bool endsLikeTheProgram =
        search.end() == SetSearch::End::Exhausted
            ? deepest <= judgeMaxTilts
            : search.end() == SetSearch::End::TiltLimit && deepest == judgeMaxTilts;
    if (!endsLikeTheProgram) return {};
    return {"giveUp", {sizeValue("seen", search.sets().size()), sizeValue("waiting", 0)}};
}

}  // namespace mazestep
