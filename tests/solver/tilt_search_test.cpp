#include <mazestep/tilt.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "tilt/beam_search.hpp"
#include "tilt/bitboard_search.hpp"
#include "tilt/exact_search.hpp"

namespace mazestep {

/// Each search by itself. Which of them solveTilt() runs depends on timing, so here they are forced.
class TiltSearchTest : public QObject {
    Q_OBJECT

    struct Sample {
        Rows rows;
        std::string shortest;
    };

    struct Prepared {
        /// `groupSize` is 1 for no table, 2 for pairs, 3 for triples too.
        Prepared(const Rows& rows, int groupSize) {
            const Grid board = mazeOf(rows).grid;
            graph = buildSegmentGraph(GridBits::of(board), GridBits::of(board).free, budget);
            if (groupSize >= 2) groups.buildPairs(graph, budget);
            if (groupSize >= 3) groups.buildTriples(graph, budget);
        }

        Budget budget{{.time = std::nullopt}, {}};
        SegmentGraph graph;
        GroupDistances groups;
        BoundTable bounds{budget};
    };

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
                    return beamSequence(board.graph, board.groups, width, below, board.budget);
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

    void exact_data() { addThreadCounts(); }
    void exact() {
        QFETCH(const unsigned, threads);
        for (const Sample& sample : samples_) {
            for (const int groupSize : {1, 2, 3}) {
                Prepared board(sample.rows, groupSize);
                ExactSearch search({board.graph, board.groups, board.bounds, board.budget}, threads);
                QVERIFY(drainsIn(search, sample.shortest.size() + 3));
                for (std::size_t tilts = sample.shortest.size() / 2; tilts < sample.shortest.size(); ++tilts)
                    QVERIFY2(!drainsIn(search, tilts), joined(sample.rows).c_str());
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
