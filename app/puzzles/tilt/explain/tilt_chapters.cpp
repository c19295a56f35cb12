#include "puzzles/tilt/explain/tilt_chapters.hpp"

#include "judge/tilt/problem.hpp"
#include "mazestep/compass.hpp"
#include "puzzles/tilt/explain/trial_lesson.hpp"

namespace mazestep {
namespace {

std::optional<std::string> shortestOf(const LessonBoard& board) {
    return board.solution && board.solution->status == TiltStatus::Optimal ? board.solution->sequence
                                                                           : std::nullopt;
}

Chapter everySequenceChapter(std::uint64_t balls) {
    constexpr std::uint64_t rollsPerSecond = 100'000'000;
    const std::uint64_t rolls = allSequenceCount * judgeMaxTilts * balls;
    const double seconds = static_cast<double>(rolls) / rollsPerSecond;
    const int allowed = tiltProblem().seconds;
    return {.text = fill(
                Text::tr(
                    "Tilts after the last ball has dropped do no harm, so it is enough to try every sequence "
                    "of exactly %1. There are 4^%1, and each must be played for every ball. A fast program "
                    "makes about %2 rolls a second, and the judge allows %3 s for a whole file of boards."),
                judgeMaxTilts, countText(rollsPerSecond), allowed),
            .counts = {{Text::tr("sequences"), countText(allSequenceCount)},
                       {Text::tr("rolls on this board"), countText(rolls)},
                       {Text::tr("time at worst"), fill(Text::tr("%1 s"), QString::number(seconds, 'f', 1))}},
            .offer = seconds > allowed ? QString() : Text::tr("Show a board where that is too slow")};
}

Chapter noRepeatsChapter(const LessonBoard& board) {
    Chapter chapter{
        .text = fill(
            Text::tr("A tilt never needs to follow itself, since the balls already lie against the walls. "
                     "That leaves 4 choices for the first tilt and 3 for each other: 4 × 3^%1 sequences."),
            judgeMaxTilts - 1),
        .counts = {{Text::tr("all sequences"), countText(allSequenceCount)},
                   {Text::tr("with no tilt repeated"), countText(unrepeatedSequenceCount)}}};
    const std::string shortest = shortestOf(board).value_or("");
    if (isSmallBoard(board.grid) && shortest.size() <= judgeMaxTilts && hasReversal(shortest) &&
        !drainsWithoutReversal(board.grid, judgeMaxTilts)) {
        std::size_t at = 0;
        while (!hasReversal(shortest.substr(at, 2))) ++at;
        chapter.text +=
            ' ' + fill(Text::tr("But a tilt may need to follow its opposite. The sequence %1 has %2 in it, "
                                "and without such a pair no %3 tilts drain this board."),
                       quotedSequence(shortest), quotedSequence(shortest.substr(at, 2)), judgeMaxTilts);
    } else {
        chapter.text +=
            ' ' + Text::tr("It is tempting to rule out the opposite tilt too, but some boards need it.");
        chapter.offer = Text::tr("Show a board that needs it");
    }
    return chapter;
}

Chapter setsChapter(const SearchLesson* search) {
    Chapter chapter{
        .text = Text::tr(
            "Many sequences leave the same set of balls, so keep each set once. Take the sets from a queue, "
            "oldest first, and try the four tilts on each. The first empty set has a shortest sequence."),
        .showsCode = true};
    if (search == nullptr) return chapter;
    const SearchScript& script = search->script();
    const QString sets = countText(script.search().sets().size());
    chapter.counts = {{Text::tr("all sequences"), countText(allSequenceCount)},
                      {Text::tr("with no tilt repeated"), countText(unrepeatedSequenceCount)},
                      {Text::tr("sets here"), script.isCutShort() ? sets + '+' : sets}};
    if (!search->graph() || script.depthCount() < 4)
        chapter.offer = Text::tr("Show a search worth following");
    return chapter;
}

Chapter whyChapter(const LessonBoard& board) {
    if (board.isImpossible())
        return {.text = Text::tr("The ball may start anywhere, so one start that never reaches the hole "
                                 "rules out every sequence. Click any hatched cell to see its trap."),
                .offer = Text::tr("Show why not shorter, on another board")};
    return {
        .text = Text::tr("The search tries shorter sequences first, so it misses none. There is also a proof "
                         "to check by hand: a board needs at least as many tilts as any few of its balls."),
        .offer = Text::tr("Show a board that is impossible")};
}

}  // namespace

Chapter tiltChapter(TiltChapter chapter, const LessonBoard& board, const SearchLesson* search) {
    switch (chapter) {
        case TiltChapter::Question:
            return {
                .text = fill(
                    Text::tr("One ball lies on a free cell, and you cannot see which, so the board shows "
                             "every possible ball: %1. A tilt to the left, right, up or down (L, R, U, D) "
                             "rolls it until a wall stops it or it drops into the hole. Find one sequence of "
                             "at most %2 tilts that drops it from every start, or answer XHAE."),
                    countText(startCells(board.grid).size()), judgeMaxTilts)};
        case TiltChapter::EverySequence: return everySequenceChapter(startCells(board.grid).size());
        case TiltChapter::NoRepeats: return noRepeatsChapter(board);
        case TiltChapter::Sets: return setsChapter(search);
        case TiltChapter::Why: return whyChapter(board);
        default:
            return {.text = Text::tr(
                        "The starter reads the boards and prints the answers, and leaves two functions to "
                        "you: roll tilts a set of balls, and solve searches with a queue and the sets that "
                        "were seen. Write them in any editor, save the file, and press Judge."),
                    .showsCode = true};
    }
}

std::string sequenceToReplay(TiltChapter chapter, const LessonBoard& board) {
    std::string sequence = board.solution ? board.solution->sequence.value_or("") : "";
    if (chapter == TiltChapter::Writing) return sequence;
    // A board with no solution can still show what tilts do.
    if (sequence.empty()) sequence = "LURD";
    return chapter == TiltChapter::NoRepeats ? sequence.front() + sequence : sequence;
}

}  // namespace mazestep
