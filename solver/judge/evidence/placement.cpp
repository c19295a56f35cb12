#include "judge/evidence/placement.hpp"

#include <algorithm>

#include "judge/reshape.hpp"

namespace mazestep {

std::optional<Fact> placementFact(Survey& survey) {
    constexpr std::size_t turns = 3;
    std::vector<Maze> cases;
    for (const Answered& answered : survey.wrong())
        for (std::size_t turn = 1; turn <= turns && cases.size() < 20 * turns; ++turn)
            cases.push_back(turned(answered.maze, static_cast<int>(turn)));
    const std::vector<Answered> answers =
        survey.isDear() ? std::vector<Answered>() : survey.ask(cases, survey.share());
    if (answers.size() < cases.size() || cases.size() < 5 * turns) return std::nullopt;
    std::size_t cured = 0;
    for (std::size_t first = 0; first < answers.size(); first += turns)
        cured += std::ranges::any_of(std::span(answers).subspan(first, turns), &Answered::isRight) ? 1 : 0;
    const std::size_t tried = cases.size() / turns;
    // In a short cycle, chance alone cures about half.
    if (4 * cured < 3 * tried) return std::nullopt;
    return {
        {Phrase::tr(
             "Of %2 failing mazes, it answers %1 right once they are turned on their side or upside down.")
             .with(cured, tried)}};
}

}  // namespace mazestep
