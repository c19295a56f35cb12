#include <algorithm>
#include <mazestep/compass.hpp>
#include <mazestep/explain.hpp>
#include <mazestep/input.hpp>
#include <mazestep/output.hpp>
#include <numeric>

#include "explain/layer_count.hpp"
#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "reference/plain_explain.hpp"
#include "tilt_shapes.hpp"

namespace mazestep {

/// The plain solvers behind Explain, against the references.
class ExplainTest : public QObject {
    Q_OBJECT

    static plain::Place placeOf(Cell cell) { return {cell.row, cell.column}; }

    static plain::Balls ballsOf(const std::vector<Cell>& cells) {
        plain::Balls balls;
        for (const Cell cell : cells) balls.insert(placeOf(cell));
        return balls;
    }

    static void compareVisits(const Rows& rows) {
        const std::optional<plain::Walk> expected = plain::walkOf(rows);
        if (!expected || QTest::currentTestFailed()) return;
        const Maze maze = mazeOf(rows);
        const FirstVisits visits = FirstVisits::of(maze).value();
        QCOMPARE(visits.repeat(), expected->states.size());
        QCOMPARE(visits.tail(), expected->tail);
        for (const std::uint64_t step : {std::uint64_t{0}, visits.repeat(), ~std::uint64_t{0}})
            QCOMPARE(answerText(visits.stateAt(step)), expected->after(step));

        std::size_t entries = 0;
        for (int spot = 0; spot < maze.grid.height() * maze.grid.width() * 4; ++spot) {
            const RobotState state{{spot / 4 / maze.grid.width(), spot / 4 % maze.grid.width()},
                                   allHeadings[spot % 4]};
            const std::optional<std::uint64_t> step = visits.firstStepIn(state);
            if (!step) continue;
            ++entries;
            QCOMPARE(expected->states.at(*step), answerText(state));
        }
        QCOMPARE(entries, expected->states.size());

        std::optional<std::uint64_t> sameCell;
        const auto cellAt = [&](std::size_t step) { return parseRobotAnswer(expected->states[step])->cell; };
        for (std::size_t step = expected->states.size(); expected->tail > 0 && step-- > expected->tail;)
            if (cellAt(step) == cellAt(0)) sameCell = step;
        QCOMPARE(falseReturn(RobotWalk(maze)), sameCell);
    }

    static void compareEdges(const Rows& rows, const SetSearch& search, const plain::Balls& start) {
        for (std::size_t set = 0; set < search.sets().size(); ++set) {
            const plain::Balls balls = ballsOf(search.ballsOf(set));
            QCOMPARE(search.sets()[set].ballCount, balls.size());
            QVERIFY(balls == plain::afterTilts(rows, start, search.pathTo(set)));
            for (std::size_t way = 0; way < 4; ++way) {
                const std::uint32_t next = search.sets()[set].next[way];
                QVERIFY(next == SetSearch::untried ||
                        ballsOf(search.ballsOf(next)) ==
                            plain::afterTilts(rows, balls, {SetSearch::tilts[way]}));
            }
        }
    }

    static void compareExplanation(const Rows& rows, std::uint64_t maxTilts) {
        if (QTest::currentTestFailed()) return;
        const Grid board = mazeOf(rows).grid;
        const TiltLimits limits{.maxTilts = maxTilts};
        const TiltExplanation explanation = explainTilt(board, solveTilt(board, {.limits = limits}), limits);
        if (const plain::Balls stuck = plain::stuckCells(rows); !stuck.empty()) {
            QVERIFY(!explanation.layers && !explanation.witness);
            QVERIFY(std::ranges::is_sorted(explanation.trap.value()));
            QVERIFY(ballsOf(*explanation.trap) == plain::restingPlaces(rows, *stuck.begin()));
            return;
        }
        const std::size_t need = std::min<std::size_t>(plain::shortest(rows).value().size(), maxTilts + 1);
        std::vector<std::uint64_t> layers;
        for (const auto& layer : plain::layersOf(rows, plain::freeCells(rows), need))
            layers.push_back(layer.size());
        layers.pop_back();
        QVERIFY(!explanation.trap);
        QVERIFY2(explanation.layers == layers, joined(rows).c_str());
        QVERIFY2(plain::isMinimalWitness(rows, ballsOf(explanation.witness.value()), need),
                 joined(rows).c_str());
    }

    static Grid hardBoard() { return readMazes(hardBoardFile()).cases[0].grid; }

private slots:
    void firstVisitsMatchThePlainWalk() {
        forEachGrid(2, 3, ".#", [](Rows rows) {
            for (const char heading : {'N', 'E', 'S', 'W'}) {
                rows[0][1] = heading;
                compareVisits(rows);
            }
        });
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const int height = random.between(2, 25);
            compareVisits(randomRobotMaze(random, height, random.between(2, 25)));
        }
    }

    void countsTheLayersThatThePlainSearchKeeps() {
        Random random(26);
        std::vector<Rows> boards{snakeBoard(5000, 2500), {".", ".", "#", "."}, {".#.#."}, {"O.#."}};
        for (int round = 0; round < 12; ++round) {
            const int side = 2 * random.between(2, 20) + 1;
            boards.insert(boards.end(), {snakeBoard(8 * side, 2 * round), staircaseBoard(random, 3 * side),
                                         labyrinthBoard(random, side), roomsBoard(random, 1 + round / 3),
                                         randomBoard(random, side, 1 + round)});
        }
        for (const Rows& rows : boards) {
            const Grid board = mazeOf(rows).grid;
            std::vector<std::uint64_t> layers = SetSearch(board, {.limits = {.maxTilts = 60}}, 1500).layers();
            layers.pop_back();
            const std::size_t sets = std::reduce(layers.begin(), layers.end());
            Budget budget(noLimits, {});
            QVERIFY2(countLayers(board, layers.size(), sets, budget) == layers, joined(rows).c_str());
            QVERIFY(sets < 2 || !countLayers(board, layers.size(), sets - 1, budget));
        }
    }

    void theSearchFindsThePlainAnswerAndKeepsEveryEdge() {
        Random random(2);
        for (int round = 0; round < 72 && !QTest::currentTestFailed(); ++round) {
            const Rows rows =
                round % 3 == 0 ? randomBoard(random, 5, 6) : drainingBoard(random, random.between(3, 7));
            const Grid board = mazeOf(rows).grid;
            TiltOptions options{.limits = {.maxTilts = std::nullopt},
                                .played = randomTilts(random, round % 2)};
            std::vector<Cell> starts = startCells(board);
            if (round % 4 < 2) {
                std::erase_if(starts, [&](Cell) { return random.percent(70); });
                options.starts.emplace(starts.rbegin(), starts.rend());
            }
            const plain::Balls start = plain::afterTilts(rows, ballsOf(starts), options.played);
            const SetSearch search(board, options);
            const std::optional<std::string> expected = plain::shortest(rows, start);
            QCOMPARE(search.end(), expected ? SetSearch::End::Emptied : SetSearch::End::Exhausted);
            if (expected) QCOMPARE(search.pathTo(search.sets().size() - 1), *expected);
            compareEdges(rows, search, start);
        }
    }

    void explanationsOfEveryTinyBoard() {
        for (const auto& [height, width] : {std::pair(1, 1), {1, 4}, {2, 3}})
            forEachGrid(height, width, ".#O", [](const Rows& rows) { compareExplanation(rows, 10); });
    }

    void explanationsOfRandomBoards() {
        Random random(3);
        for (int round = 0; round < 160; ++round) {
            const int side = random.between(3, 8);
            Rows rows = round % 4 == 0 ? randomBoard(random, side, side) : drainingBoard(random, side);
            // Extra walls take a board past the solver's and the search's paths for small boards.
            if (round % 8 == 1)
                for (std::string& row : rows) row.resize(700, '#');
            compareExplanation(rows, round % 3 == 0 ? random.between(0, 8) : 100);
        }
    }

    void aLongCorridorWithAHoleInsideHasAWitness() {
        for (const int holeRow : {70, 80, 91}) {
            const Rows rows = snakeBoard(161, holeRow);
            const Grid board = mazeOf(rows).grid;
            const std::size_t length = solveTilt(board, {.limits = noLimits}).lowerBound;
            QVERIFY(plain::isMinimalWitness(rows, ballsOf(findWitness(board, length).value()), length));
        }
    }

    void noSmallerWitnessExists() {
        Random random(4);
        int larger = 0;
        for (int round = 0; round < 400 && larger < 5; ++round) {
            const Rows rows = drainingBoard(random, 6);
            const Grid board = mazeOf(rows).grid;
            const std::size_t length = solveTilt(board, {.limits = {.maxTilts = 100}}).lowerBound;
            if (findWitness(board, length).value().size() < 3) continue;
            ++larger;
            for (const plain::Place one : plain::freeCells(rows))
                for (const plain::Place other : plain::freeCells(rows))
                    QVERIFY2(other < one || plain::drainsWithin(rows, {one, other}, length - 1),
                             joined(rows).c_str());
        }
        QVERIFY(larger > 0);
    }

    void oneBallMatchesThePlainSearch() {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            const Rows rows = randomBoard(random, 6, random.between(1, 9));
            const Grid board = mazeOf(rows).grid;
            const std::vector<std::uint32_t> fewest = fewestTilts(board).value();
            for (const Cell cell : startCells(board)) {
                const std::optional<std::string> alone = plain::shortest(rows, {placeOf(cell)});
                QCOMPARE(fewest[cell.row * board.width() + cell.column], alone.value_or("").size());
                const Reach reach = reachOf(board, cell).value();
                QCOMPARE(reach.drains, alone.has_value());
                QVERIFY(ballsOf(reach.places) == plain::restingPlaces(rows, placeOf(cell)));
                for (const Reach::Roll& roll : reach.rolls)
                    QVERIFY(plain::roll(rows, placeOf(reach.places[roll.from]), roll.tilt) ==
                            placeOf(reach.places[roll.to]));
            }
        }
    }

    void theSearchKeepsAsManySetsAsItMayAndNoMore() {
        const TiltOptions options{.limits = {.maxTilts = 3}};
        const SetSearch whole(hardBoard(), options);
        const std::size_t count = whole.sets().size();
        QCOMPARE(SetSearch(hardBoard(), options, count).end(), SetSearch::End::TiltLimit);
        const SetSearch cut(hardBoard(), options, count - 1);
        QCOMPARE(cut.end(), SetSearch::End::TooManySets);
        QCOMPARE(cut.sets().size(), count - 1);
    }

    void everyPartYieldsToEachLimit() {
        Rows rows(300, std::string(300, '.'));
        rows[0][0] = 'O';
        const Grid board = mazeOf(rows).grid;
        const Maze corridor = mazeOf({"E" + std::string(60'000, '.')});
        std::stop_source stopped;
        stopped.request_stop();
        const std::vector<std::pair<TiltOptions, Interruption>> limited{
            {{.limits = {.time = std::chrono::seconds(0)}}, Interruption::Time},
            {{.limits = {.memoryBytes = 100'000}}, Interruption::Memory},
            {{.stop = stopped.get_token()}, Interruption::Stop}};
        for (const auto& [options, cause] : limited) {
            QCOMPARE(SetSearch(board, options).interruption(), cause);
            QVERIFY(!FirstVisits::of(corridor, options.limits, options.stop));
            QVERIFY(!fewestTilts(board, options.limits, options.stop));
            QVERIFY(!findWitness(board, 2, options.limits, options.stop));
            QVERIFY(!reachOf(board, {5, 5}, options.limits, options.stop));
        }
    }

    void refusesQuestionsThatHaveNoAnswer() {
        const Grid board = readMazes(smallBoard).cases[0].grid;
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, findWitness(board, 3));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, findWitness(mazeOf({"O.#."}).grid, 1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, reachOf(board, {0, 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, FirstVisits::of(mazeOf({"N#"})));
    }
};

REGISTER_SUITE(ExplainTest);

}  // namespace mazestep

#include "explain_test.moc"
