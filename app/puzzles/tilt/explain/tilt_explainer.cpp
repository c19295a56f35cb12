#include "puzzles/tilt/explain/tilt_explainer.hpp"

#include <algorithm>
#include <limits>

#include "mazestep/compass.hpp"
#include "puzzles/tilt/explain/tilt_questions.hpp"
#include "puzzles/tilt/explain/trap_lesson.hpp"
#include "puzzles/tilt/explain/trial_lesson.hpp"
#include "puzzles/tilt/tilt_controller.hpp"
#include "puzzles/tilt/tilt_figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

/// Playback shows the last step of any animation that is shorter than this.
constexpr std::uint64_t lessonsEnd = std::numeric_limits<std::uint64_t>::max();

/// The work that finds the shortest sequence for some balls, however long it is.
auto shortestFor(const LessonBoard& board, std::vector<Cell> starts, std::string played) {
    TiltOptions options{.limits = board.limits, .played = std::move(played), .starts = std::move(starts)};
    options.limits.maxTilts.reset();
    return [grid = board.grid, options](const std::stop_token& stop) mutable {
        options.stop = stop;
        return solveTilt(grid, options);
    };
}

std::function<void()> refreshing(Session& session) {
    return [&session] { session.refresh(Change::Controller); };
}

/// Even a brief wait would make a playing animation stutter.
void request(Session& session, auto& computation, const auto& input, const QString& label, const auto& work) {
    if (computation.request(input, label, work) && !session.playback().isPlaying()) computation.waitBriefly();
}

}  // namespace

LessonBoard lessonBoardOf(const ViewRequest& request) {
    const TiltSolution* solution = solutionIn(request.answer);
    return {.grid = request.maze.grid,
            .limits = request.limits,
            .solution = solution != nullptr ? std::optional(*solution) : std::nullopt};
}

AnimationPlan firstTiltLesson(const LessonBoard& board) {
    if (board.isImpossible())
        return AnimationPlan::of(TrapLessonSpec{.board = board, .start = *board.solution->stuck});
    return AnimationPlan::of(SearchLessonSpec{.board = board});
}

TiltExplainer::TiltExplainer(Session& session)
    : Explainer(session),
      search_(session.jobs(), refreshing(session)),
      witness_(session.jobs(), refreshing(session)),
      best_(session.jobs(), refreshing(session)),
      rest_(session.jobs(), refreshing(session)) {
    // The connection is queued because the position also moves in the middle of a change to the session.
    connect(&session.playback(), &Playback::changed, this, &TiltExplainer::onStep, Qt::QueuedConnection);
    connect(&session, &Session::changed, this, [this, &session](Changes changes) {
        if (changes.testFlag(Change::Mode) && session.mode() != Mode::Explain) abandonWork();
    });
}

TiltExplainer& TiltExplainer::of(Session& session) {
    return dynamic_cast<TiltExplainer&>(session.controllers().explainer(Kind::Tilt));
}

LessonBoard TiltExplainer::board() const {
    // A borrowed board is tiny, and shows its point under the judge's limits.
    LessonBoard shown =
        isBorrowing()
            ? LessonBoard{.grid = maze().grid, .solution = solveTilt(maze().grid)}
            : lessonBoardOf(
                  {.maze = maze(), .answer = session().answer(), .limits = session().answers().limits()});
    shown.numbersCells = numbersCells_ && current() == TiltChapter::Why;
    shown.language = session().course().language;
    return shown;
}

Topic TiltExplainer::topic() const {
    if (current() == TiltChapter::Sets) return Topic::Search;
    if (current() != TiltChapter::Why) return Topic::None;
    return board().isImpossible() && !chosen_ ? Topic::Trap : Topic::FewBalls;
}

bool TiltExplainer::hasWitness() const {
    const std::optional<TiltSolution> solution = board().solution;
    return solution && solution->lowerBound > 0 &&
           (solution->status == TiltStatus::Optimal || solution->status == TiltStatus::OverLimit);
}

QStringList TiltExplainer::chapterTitles() const {
    return {Text::tr("The question"),
            Text::tr("Try every sequence"),
            Text::tr("Fewer sequences"),
            Text::tr("Search over sets"),
            board().isImpossible() ? Text::tr("Why impossible?") : Text::tr("Why not shorter?"),
            Text::tr("Write it")};
}

Chapter TiltExplainer::chapter() const {
    return tiltChapter(current(), board(), dynamic_cast<const SearchLesson*>(session().animation().get()));
}

std::vector<Question> TiltExplainer::questions() const {
    if (!isSmallBoard(maze().grid)) return {};
    const auto* replay = dynamic_cast<const TiltAnimation*>(session().animation().get());
    const auto* search = dynamic_cast<const SearchLesson*>(session().animation().get());
    if (current() == TiltChapter::Question && replay != nullptr) return rollQuestions(*replay);
    if (current() == TiltChapter::NoRepeats && replay != nullptr) return repeatQuestions(*replay);
    return search != nullptr ? setQuestions(search->script()) : std::vector<Question>();
}

Maze TiltExplainer::mazeToBorrow() const {
    if (current() == TiltChapter::NoRepeats) return exampleMaze("tilt-reversal.txt");
    return current() == TiltChapter::Why && !board().isImpossible() ? exampleMaze("tilt-xhae.txt", 1)
                                                                    : exampleMaze("tilt.txt");
}

std::uint64_t TiltExplainer::enterChapter() {
    picked_.reset();
    searchesFewBalls_ = false;
    if (board().isImpossible()) chosen_.reset();
    abandonWork();
    return topic() == Topic::Trap ? lessonsEnd : 0;
}

std::optional<TiltExplainer::Starts> TiltExplainer::starts() const {
    if (chosen_) return chosen_;
    return hasWitness() ? witness_.result() : Starts();
}

std::optional<FewBallsSpec> TiltExplainer::fewBalls() const {
    const std::optional<Starts> balls = starts();
    if (!balls) return std::nullopt;
    return FewBallsSpec{.board = board(),
                        .starts = *balls,
                        .isWitness = !chosen_ && hasWitness(),
                        .best = best_.result(),
                        .byHand = byHand_};
}

std::string TiltExplainer::playedTilts() const {
    const std::optional<FewBallsSpec> spec = fewBalls();
    const std::string sequence = spec ? spec->sequence() : "";
    return sequence.substr(0, static_cast<std::size_t>(std::min<std::uint64_t>(
                                  session().playback().wantedStep(), sequence.size())));
}

AnimationPlan TiltExplainer::lessonPlan() const {
    const LessonBoard shown = board();
    if (current() == TiltChapter::EverySequence) return AnimationPlan::of(TrialLessonSpec{shown});
    if (topic() == Topic::None)
        return AnimationPlan::of(TiltSpec{
            .board = shown.grid, .solution = shown.solution, .sequence = sequenceToReplay(current(), shown)});
    if (topic() == Topic::Trap)
        return AnimationPlan::of(
            TrapLessonSpec{.board = shown, .start = trapped_.value_or(*shown.solution->stuck)});
    if (topic() == Topic::Search && search_.result())
        return AnimationPlan::of(SearchLessonSpec{
            .board = shown, .search = *search_.result(), .stride = stride_, .picked = picked_});
    if (const std::optional<FewBallsSpec> spec = fewBalls(); spec && topic() == Topic::FewBalls)
        return AnimationPlan::of(*spec);
    return remarkPlan([] { return Text::tr("Searching…"); });
}

void TiltExplainer::update() {
    if (session().hidesAnswers()) return;
    if (topic() == Topic::FewBalls) askAboutFewBalls();
    if (topic() != Topic::Search) return;
    const std::optional<Starts> from = searchesFewBalls_ ? starts() : std::nullopt;
    request(session(), search_, from, jobLabel(),
            [shown = board(), from](const std::stop_token& stop) { return searchToShow(shown, from, stop); });
}

void TiltExplainer::askAboutFewBalls() {
    const LessonBoard shown = board();
    if (!chosen_ && hasWitness())
        request(session(), witness_, shown.solution->lowerBound, Text::tr("Looking for the hardest balls"),
                [shown](const std::stop_token& stop) {
                    return findWitness(shown.grid, shown.solution->lowerBound, shown.limits, stop)
                        .value_or(Starts());
                });
    const std::optional<Starts> balls = starts();
    if (!balls) return;
    request(session(), best_, *balls, Text::tr("Finding the optimum"), shortestFor(shown, *balls, ""));
    const std::string played = playedTilts();
    request(session(), rest_, std::pair(*balls, played), Text::tr("Finding the best way on"),
            shortestFor(shown, *balls, played));
}

void TiltExplainer::onStep() {
    if (session().mode() != Mode::Explain || !session().shows(Kind::Tilt)) return;
    const bool leftPickedSet = picked_ && picked_->step != session().playback().step();
    if (leftPickedSet) picked_.reset();
    if (leftPickedSet || topic() == Topic::FewBalls) session().refresh(Change::Controller);
}

void TiltExplainer::restartAt(std::uint64_t step) {
    picked_.reset();
    session().playback().glideTo(step);
    session().refresh(Change::Controller);
}

void TiltExplainer::showTrap(Cell start) {
    if (session().mode() != Mode::Explain || current() != TiltChapter::Why) showChapter(TiltChapter::Why);
    trapped_ = start;
    chosen_.reset();
    restartAt(lessonsEnd);
}

void TiltExplainer::showSearch(bool ofFewBalls) {
    // The chosen balls belong to the board, so that must stay even if it is borrowed.
    turnTo(static_cast<std::size_t>(TiltChapter::Sets));
    searchesFewBalls_ = ofFewBalls;
    restartAt(ofFewBalls ? lessonsEnd : 0);
}

void TiltExplainer::setNumbersCells(bool numbers) {
    numbersCells_ = numbers;
    session().refresh(Change::Controller);
}

void TiltExplainer::setStride(Stride stride) {
    stride_ = stride;
    quiz().forget();
    const auto* lesson = dynamic_cast<const SearchLesson*>(session().animation().get());
    if (lesson == nullptr) return;
    const SearchStep searchStep = lesson->script().searchStepAt(session().playback().step());
    restartAt(SearchScript(lesson->script().search(), stride).stepShowing(searchStep));
}

void TiltExplainer::pickSet(std::optional<std::size_t> set) {
    session().playback().seek(session().playback().step());
    picked_.reset();
    if (set) picked_ = {.set = *set, .step = session().playback().step()};
    session().refresh(Change::Controller);
}

void TiltExplainer::choose(std::optional<Starts> starts) {
    chosen_ = std::move(starts);
    byHand_.reset();
    best_.forget();
    restartAt(0);
}

void TiltExplainer::inspect(Cell cell) {
    if (session().hidesAnswers() || maze().grid.at(cell) != Tile::Free) return;
    if (session().animation()->cells().codeAt(cell) == stuckCode) {
        showTrap(cell);
    } else if (topic() == Topic::FewBalls) {
        Starts balls = starts().value_or(Starts());
        if (std::erase(balls, cell) == 0) balls.insert(std::ranges::upper_bound(balls, cell), cell);
        choose(std::move(balls));
    } else if (topic() == Topic::Trap) {
        // This ball has no trap, so its way out is shown instead.
        choose(Starts{cell});
    }
}

void TiltExplainer::steer(Heading heading) {
    const std::string played = playedTilts();
    if (ballsAfter(maze().grid, starts().value_or(Starts()), played).empty()) return;
    byHand_ = played + tiltLetter(heading);
    restartAt(byHand_->size());
}

void TiltExplainer::playBest() {
    byHand_.reset();
    restartAt(0);
    session().playFromStart();
}

void TiltExplainer::abandonWork() {
    search_.forgetUnlessComplete();
    witness_.forgetUnlessComplete();
    best_.forgetUnlessComplete();
    rest_.forgetUnlessComplete();
}

void TiltExplainer::resume() {
    abandonWork();
    session().refresh(Change::Controller);
}

void TiltExplainer::forgetResults() {
    Explainer::forgetResults();
    search_.forget();
    witness_.forget();
    best_.forget();
    rest_.forget();
    // An edit may have put a wall on a chosen cell, or opened a trap.
    picked_.reset();
    trapped_.reset();
    chosen_.reset();
    byHand_.reset();
    searchesFewBalls_ = false;
}

}  // namespace mazestep
