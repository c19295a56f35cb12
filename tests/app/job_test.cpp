#include <QSemaphore>
#include <QSignalSpy>
#include <map>

#include "harness/suite.hpp"
#include "session/job.hpp"

namespace mazestep {

class JobTest : public QObject {
    Q_OBJECT

    static void finish(const JobBoard& board) { QTRY_VERIFY_WITH_TIMEOUT(board.isIdle(), 60'000); }

private slots:
    void aResultArrivesOnlyThroughTheEventQueue() {
        JobBoard board;
        Job job(board);
        QSemaphore posted;
        std::vector<int> arrived;
        job.start({}, [&](const Job::Context& context) {
            context.post([&] { arrived.push_back(1); });
            posted.release();
            return [&] { arrived.push_back(2); };
        });
        posted.acquire();
        job.waitBriefly();
        QVERIFY(arrived.empty() && job.isRunning());
        finish(board);
        QCOMPARE(arrived, (std::vector{1, 2}));
    }

    /// The threads are caught at every point of going to sleep, and none may miss the call to end.
    void everyThreadEndsWithItsJob() {
        JobBoard board;
        int ended = 0;
        for (int round = 0; round < 2000; ++round) {
            QSemaphore ran;
            Job job(board);
            job.start({}, [&](const Job::Context&) {
                ++ended;
                ran.release();
                return Job::Delivery();
            });
            ran.acquire();
            if (round % 2 == 0) job.waitBriefly();
        }
        QCOMPARE(ended, 2000);
        QVERIFY(board.isIdle());
    }

    void aNewTaskStopsTheOldOneAndDropsItsDeliveries() {
        JobBoard board;
        Job job(board);
        QSemaphore posted;
        std::vector<int> arrived;
        job.start({}, [&](const Job::Context& context) {
            context.post([&] { arrived.push_back(1); });
            posted.release();
            while (!context.stop.stop_requested()) std::this_thread::yield();
            return [&] { arrived.push_back(2); };
        });
        posted.acquire();
        job.start({}, [&](const Job::Context&) { return [&] { arrived.push_back(3); }; });
        finish(board);
        QCOMPARE(arrived, std::vector{3});
    }

    void stoppingAllSparesUnlabelledJobsAndStillDelivers() {
        JobBoard board;
        Job labelled(board);
        Job quiet(board);
        QSemaphore asked;
        std::map<QString, bool> wasStopped;
        const auto work = [&](const QString& name) {
            return [&, name](const Job::Context& context) {
                asked.acquire();
                return [&, name, stopped = context.stop.stop_requested()] { wasStopped[name] = stopped; };
            };
        };
        labelled.start("Solving", work("labelled"));
        quiet.start({}, work("quiet"));
        const QString shown = board.status().value().text;
        board.stopAll();
        asked.release(2);
        finish(board);
        QCOMPARE(shown, "Solving");
        QVERIFY(wasStopped.at("labelled") && !wasStopped.at("quiet"));
    }

    void anExceptionBecomesAMessage() {
        JobBoard board;
        Job job(board);
        const QSignalSpy failures(&board, &JobBoard::failed);
        job.start({}, [](const Job::Context&) -> Job::Delivery { throw std::bad_alloc(); });
        finish(board);
        QCOMPARE(failures.size(), 1);
        QCOMPARE(failures.at(0).at(0).toString(), "out of memory");
    }

    void nothingArrivesAfterTheJobIsGone() {
        JobBoard board;
        bool hasArrived = false;
        {
            QSemaphore posted;
            Job job(board);
            job.start({}, [&](const Job::Context& context) {
                context.post([&] { hasArrived = true; });
                posted.release();
                return Job::Delivery();
            });
            posted.acquire();
        }
        QCoreApplication::processEvents();
        QVERIFY(!hasArrived && board.isIdle());
    }
};

REGISTER_SUITE(JobTest);

}  // namespace mazestep

#include "job_test.moc"
