#include <mazestep/tilt.hpp>

#include <set>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "tilt/beam_search.hpp"
#include "tilt/bitboard_search.hpp"
#include "tilt/breadth_search.hpp"
#include "tilt/exact_search.hpp"
#include "tilt/greedy.hpp"
#include "tilt_shapes.hpp"

namespace mazestep {

/// Each search by itself. Which of them solveTilt() runs depends on timing, so here they are forced.
class TiltSearchTest : public QObject {
    Q_OBJECT

    struct Sample {
        Rows rows;
        std::string shortest;
    };

    struct Prepared {
        /// `groupSize` is 1 for no table, 2 for pairs and failing sets, 3 for triples too.
        Prepared(const Rows& rows, int groupSize, int mostTilts = 100) {
            const Grid board = mazeOf(rows).grid;
            graph = buildSegmentGraph(GridBits::of(board), GridBits::of(board).free, budget, &labels);
            if (groupSize >= 2) tables.pairs = {graph, budget};
            if (groupSize >= 2) tables.failingSets.emplace(graph, mostTilts, budget);
            if (groupSize < 3) return;
            for (TripleDistances::Builder builder(graph, budget); tables.triples.empty();)
                tables.triples = builder.advance().value_or(TripleDistances{});
        }

        Budget budget{{.time = std::nullopt}, {}};
        SegmentLabels labels;
        SegmentGraph graph;
        SearchTables tables{budget};
    };

    static Knowledge searchInBreadth(Prepared& board, std::uint64_t mostTilts) {
        BreadthSearch search(board.graph, board.budget);
        Knowledge known;
        while (!search.advance(mostTilts, known)) continue;
        return known;
    }

    /// What the tables say of three cells, or nothing if one of them is not settled.
    static std::optional<std::pair<int, int>> pairAndTripleOf(const Prepared& board, const GridBits& bits,
                                                              std::span<const Cell, 3> cells) {
        std::pair least(PairDistances::cap, TripleDistances::cap);
        for (const Axis axis : bothAxes) {
            const auto ball = [&](std::size_t at) { return board.labels[axis][bits.indexOf(cells[at])]; };
            if (std::max({ball(0), ball(1), ball(2)}) >= board.graph[axis].settledEnd) return std::nullopt;
            least = {std::min<int>(least.first, board.tables.pairs.with(axis, ball(0))[ball(1)]),
                     std::min<int>(least.second, board.tables.triples.with(axis, ball(0), ball(1))[ball(2)])};
        }
        return least;
    }

    /// Makes more moves than any context holds. The position refers to `balls`.
    static Position afterRandomMoves(Prepared& board, Random& random, std::vector<Segment>& balls) {
        Position position{Axis::Horizontal, 0, board.graph[Axis::Horizontal].startBalls()};
        balls.resize(position.balls.size());
        Mover mover(board.graph, board.budget);
        for (int made = 0; made < 10; ++made) {
            const Move move = allMoves[random.between(0, 3)];
            position = {across(position.axis), extended(position.history, move),
                        mover.apply(position.axis, move, position.balls, balls.data())};
        }
        return position;
    }

    /// Pauses often, so that resuming is tested too.
    static bool drainsIn(ExactSearch& search, std::size_t tilts) {
        search.ask(static_cast<int>(tilts));
        for (double seconds = 1e-4;; seconds *= 2)
            if (const auto outcome = search.work(seconds); outcome != DepthSearch::Outcome::Paused)
                return outcome == DepthSearch::Outcome::Drains;
    }

    static void addThreadCounts() {
        QTest::addColumn<unsigned>("threads");
        for (const unsigned threads : {1, 2, 4}) QTest::addRow("%u", threads) << threads;
    }

    std::vector<Sample> samples_;

private slots:
    void initTestCase() {
        Random random(1);
        for (int round = 0; round < 36; ++round) {
            const Rows rows = drainingBoard(random, 8 + round / 3);
            samples_.push_back({rows, plain::shortest(rows).value()});
        }
        for (int round = 0; round < 4; ++round)
            for (const Rows& rows :
                 {snakeBoard(11 + 6 * round, 4 * round), staircaseBoard(random, 10 + 5 * round),
                  labyrinthBoard(random, 7 + 2 * round), roomsBoard(random, 2 + round / 2)})
                samples_.push_back({rows, plain::shortest(rows).value()});
    }

    void bitboard() {
        int solved = 0;
        for (const Sample& sample : samples_) {
            const Grid board = mazeOf(sample.rows).grid;
            const std::optional<TiltSolution> solution =
                solveOnBitboard(GridBits::of(board), {.limits = {.maxTilts = 1000}});
            if (solution) QCOMPARE(solution->sequence.value(), sample.shortest);
            solved += solution ? 1 : 0;
        }
        QVERIFY(solved >= 6);
    }

    void greedyAndBeam() {
        for (const Sample& sample : samples_) {
            const auto drains = [&](const std::string& tilts) {
                return plain::afterTilts(sample.rows, plain::freeCells(sample.rows), tilts).empty();
            };
            for (const int groupSize : {1, 2}) {
                Prepared board(sample.rows, groupSize);
                const auto beam = [&](std::size_t width, std::size_t below) {
                    return beamSequence(board.graph, board.tables.pairs, width, below, board.budget);
                };
                QVERIFY(drains(greedySequence(board.graph, board.budget)));
                QVERIFY(drains(beam(3, 1000).value()));
                const std::string wide = beam(20'000, sample.shortest.size() + 1).value();
                QVERIFY(drains(wide));
                QCOMPARE(wide.size(), sample.shortest.size());
                QVERIFY(!beam(100, sample.shortest.size()));
            }
        }
    }

    void breadth() {
        for (const Sample& sample : samples_) {
            Prepared board(sample.rows, 1);
            const std::size_t length = sample.shortest.size();
            QCOMPARE(searchInBreadth(board, noTiltLimit).best.value(), sample.shortest);
            QCOMPARE(searchInBreadth(board, length).best.value(), sample.shortest);
            const Knowledge tooFew = searchInBreadth(board, length - 1);
            QVERIFY(!tooFew.best);
            QCOMPARE(tooFew.lowerBound, length);
        }
    }

    void tablesHoldTheShortestLengths() {
        Random random(3);
        int compared = 0;
        for (const Sample& sample : samples_) {
            const Prepared board(sample.rows, 3);
            const Grid grid = mazeOf(sample.rows).grid;
            const std::vector<Cell> free = startCells(grid);
            for (int round = 0; round < 12; ++round) {
                std::array<Cell, 3> cells;
                for (Cell& cell : cells) cell = free[random.between(0, static_cast<int>(free.size()) - 1)];
                const auto lengths = pairAndTripleOf(board, GridBits::of(grid), cells);
                if (!lengths) continue;
                plain::Balls balls{{cells[0].row, cells[0].column}, {cells[1].row, cells[1].column}};
                QCOMPARE(lengths->first, std::ssize(plain::shortest(sample.rows, balls).value()));
                balls.insert({cells[2].row, cells[2].column});
                if (lengths->second == 0) continue;
                QCOMPARE(lengths->second, std::ssize(plain::shortest(sample.rows, balls).value()));
                ++compared;
            }
        }
        QVERIFY(compared > 10);
    }

    /// A probe of five balls or fewer leaves none out, so it is exact.
    void aProbeRefutesWhatFails() {
        Random random(7);
        const std::function<bool()> neverPause = [] { return false; };
        int compared = 0;
        for (const Sample& sample : samples_) {
            Prepared board(sample.rows, random.between(1, 2));
            Probe probe(board.graph, board.tables, board.budget, neverPause);
            const Grid grid = mazeOf(sample.rows).grid;
            const auto segmentOf = [&](Axis axis, Cell cell) {
                return board.labels[axis][GridBits::of(grid).indexOf(cell)];
            };
            std::vector<Cell> cells = startCells(grid);
            std::erase_if(cells, [&](Cell cell) {
                return std::ranges::any_of(bothAxes, [&](Axis axis) {
                    return segmentOf(axis, cell) >= board.graph[axis].settledEnd;
                });
            });
            for (int round = 0; round < 6 && !cells.empty(); ++round, ++compared) {
                plain::Balls balls;
                PerAxis<std::set<Segment>> segments;
                for (int ball = 0; ball < 5; ++ball) {
                    const Cell cell = cells[random.between(0, static_cast<int>(cells.size()) - 1)];
                    balls.insert({cell.row, cell.column});
                    for (const Axis axis : bothAxes) segments[axis].insert(segmentOf(axis, cell));
                }
                const auto needs = [&](int tilts) {
                    int least = BoundTable::unbounded;
                    for (const Axis axis : bothAxes) {
                        const std::vector list(segments[axis].begin(), segments[axis].end());
                        least = std::min(least,
                                         probe.refute({axis, 0, list}, tilts).value_or(Refutation{}).needs);
                    }
                    return least;
                };
                const auto shortest = static_cast<int>(plain::shortest(sample.rows, balls).value().size());
                QCOMPARE(needs(shortest - 1), shortest);
                QCOMPARE(needs(shortest), 0);
            }
        }
        QVERIFY(compared > 100);
    }

    /// The reference is the search on whole sets, with no failing sets. The corridors have more segments
    /// than a code has bits, so there it may miss a proof.
    void aBlameSearchRefutesWhatFails() {
        Random random(9);
        const std::function<bool()> neverPause = [] { return false; };
        std::vector<Rows> boards{snakeBoard(801, 400), staircaseBoard(random, 900)};
        for (const Sample& sample : samples_) boards.push_back(sample.rows);
        int cutShort = 0;
        for (const Rows& rows : boards) {
            Prepared board(rows, 2, 1000);
            SearchTables pairsOnly(board.budget);
            pairsOnly.pairs = {board.graph, board.budget};
            pairsOnly.bounds.reserve(1 << 18);
            DepthSearch reference(board.graph, pairsOnly, board.budget, neverPause);
            Probe probe(board.graph, board.tables, board.budget, neverPause);
            BlameSearch search(board.graph, board.tables, probe, board.budget, neverPause);
            std::vector<Segment> balls;
            const Position start = afterRandomMoves(board, random, balls);
            const bool isCutShort =
                board.tables.failingSets->codes().contextOf(start.axis, start.history).isFull();
            cutShort += isCutShort ? 1 : 0;
            int shortest = 0;
            while (reference.run(start, shortest) == DepthSearch::Outcome::Fails)
                shortest = reference.needs();
            QVERIFY(shortest <= board.tables.failingSets->mostTilts());
            for (int tilts = std::max(shortest - 4, 0); tilts < shortest; ++tilts) {
                const int needs = search.refute(start, tilts);
                QVERIFY(needs <= shortest);
                QVERIFY(needs > tilts || isCutShort);
            }
            QVERIFY(search.refute(start, shortest) <= shortest);
        }
        QCOMPARE(cutShort, 2);
    }

    /// So little memory is left that the failing sets must write over their oldest.
    void aForgetfulSearchIsStillExact() {
        Random random(8);
        const Grid board = mazeOf(drainingBoard(random, 30)).grid;
        const auto solve = [&](std::size_t bytes) {
            return solveTilt(board, {{.maxTilts = std::nullopt, .time = std::nullopt, .memoryBytes = bytes}});
        };
        const TiltSolution cramped = solve(std::size_t{1} << 20);
        QCOMPARE(cramped.status, TiltStatus::Optimal);
        QCOMPARE(cramped.sequence, solve(std::size_t{1} << 30).sequence);
    }

    /// These need more tilts than a triple's distance can hold, and their sets span several words.
    void longCorridors() {
        Random random(4);
        for (const Rows& rows : {snakeBoard(271, 0), snakeBoard(271, 8), staircaseBoard(random, 150)}) {
            Prepared board(rows, 3);
            const std::string shortest = searchInBreadth(board, noTiltLimit).best.value();
            QVERIFY(plain::afterTilts(rows, plain::freeCells(rows), shortest).empty());
            QVERIFY(plain::afterTilts(rows, plain::freeCells(rows), greedySequence(board.graph, board.budget))
                        .empty());
            ExactSearch search(board.graph, board.tables, board.budget, 1);
            QVERIFY(!drainsIn(search, shortest.size() - 1));
            QVERIFY(drainsIn(search, shortest.size()));
            QCOMPARE(search.sequence(), shortest);
        }
    }

    /// The two ends of a corridor decide its length, so the search goes straight down, however lopsided it
    /// is.
    void aCorridorIsSearchedWithoutDetours() {
        const std::function<bool()> neverPause = [] { return false; };
        for (const int holeRow : {40, 90, 134}) {
            Prepared board(snakeBoard(271, holeRow), 2);
            const std::size_t length = searchInBreadth(board, noTiltLimit).best.value().size();
            DepthSearch search(board.graph, board.tables, board.budget, neverPause);
            for (const Axis axis : bothAxes)
                search.run({axis, 0, board.graph[axis].startBalls()}, static_cast<int>(length));
            QVERIFY2(search.visits() < 20 * length, std::to_string(search.visits()).c_str());
        }
    }

    /// These are too large for the plain reference, so the breadth-first search stands in for it.
    void failingSetsAgreeBeyondTheReference() {
        Random random(5);
        for (const Rows& rows : {drainingBoard(random, 20), drainingBoard(random, 22),
                                 labyrinthBoard(random, 19), roomsBoard(random, 5)}) {
            Prepared plainBoard(rows, 1);
            const std::string shortest =
                searchInBreadth(plainBoard, greedySequence(plainBoard.graph, plainBoard.budget).size())
                    .best.value();
            Prepared board(rows, 2);
            ExactSearch search(board.graph, board.tables, board.budget, 1);
            QVERIFY(!drainsIn(search, shortest.size() - 1));
            QVERIFY(drainsIn(search, shortest.size()));
            QCOMPARE(search.sequence(), shortest);
        }
    }

    /// Any change to the pruning moves these counts. Update them if the change was meant, and run the
    /// benchmark.
    void signature() {
        Random random(6);
        const Rows rows = drainingBoard(random, 28);
        std::vector<std::size_t> visits;
        for (const int groupSize : {2, 3}) {
            Prepared board(rows, groupSize);
            board.tables.bounds.reserve(1 << 16);
            const std::function<bool()> neverPause = [] { return false; };
            DepthSearch search(board.graph, board.tables, board.budget, neverPause);
            const Position start{Axis::Horizontal, 0, board.graph[Axis::Horizontal].startBalls()};
            int tilts = 1;
            while (search.run(start, tilts) == DepthSearch::Outcome::Fails) ++tilts;
            visits.push_back(search.visits());
        }
        QCOMPARE(visits[0], 106866);
        QCOMPARE(visits[1], 28156);
    }

    void exact_data() { addThreadCounts(); }
    void exact() {
        QFETCH(const unsigned, threads);
        for (const Sample& sample : samples_) {
            for (const int groupSize : {1, 2, 3}) {
                Prepared board(sample.rows, groupSize);
                ExactSearch search(board.graph, board.tables, board.budget, threads);
                QVERIFY(drainsIn(search, sample.shortest.size() + 3));
                for (std::size_t tilts = sample.shortest.size() / 2; tilts < sample.shortest.size();
                     ++tilts) {
                    QVERIFY2(!drainsIn(search, tilts), joined(sample.rows).c_str());
                    QVERIFY(std::cmp_greater(search.lowerBound(), tilts));
                    QVERIFY(std::cmp_less_equal(search.lowerBound(), sample.shortest.size()));
                }
                QVERIFY2(drainsIn(search, sample.shortest.size()), joined(sample.rows).c_str());
                QCOMPARE(search.sequence(), sample.shortest);
            }
        }
    }

    void allTogether_data() { addThreadCounts(); }
    void allTogether() {
        QFETCH(const unsigned, threads);
        const TiltOptions options{{.maxTilts = std::nullopt, .time = std::nullopt, .threads = threads}};
        for (const Sample& sample : samples_)
            QCOMPARE(solveTilt(mazeOf(sample.rows).grid, options).sequence.value(), sample.shortest);
    }

    void threadsAgreeBeyondTheReference() {
        Random random(2);
        for (int round = 0; round < 3; ++round) {
            const Grid board = mazeOf(drainingBoard(random, 30)).grid;
            const auto solve = [&](unsigned threads) {
                return solveTilt(board,
                                 {{.maxTilts = std::nullopt, .time = std::nullopt, .threads = threads}})
                    .sequence.value();
            };
            const std::string alone = solve(1);
            QCOMPARE(solve(2), alone);
            QCOMPARE(solve(4), alone);
        }
    }
};

REGISTER_SUITE(TiltSearchTest);

}  // namespace mazestep

#include "tilt_search_test.moc"
