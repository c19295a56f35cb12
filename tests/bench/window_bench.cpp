// window_bench frames|list|stop FILE: times the real window at 1920x1080.
// Each line is a name, then the median, 99th percentile and worst time in milliseconds.
#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <iostream>

#include "judge/random.hpp"
#include "window/board/board_view.hpp"
#include "window/main_window.hpp"

namespace mazestep {
namespace {

class WindowBench {
public:
    explicit WindowBench(const TiltLimits& limits) : window_(limits) {
        window_.resize(1920, 1080);
        window_.show();
        if (!QTest::qWaitForWindowActive(&window_)) qFatal("the window did not open");
    }

    void frames(const QString& path) {
        window_.start(path);
        waitUntil([&] { return session_.run() && session_.jobs().isIdle(); });
        Playback& playback = session_.playback();
        const std::uint64_t last = playback.timeline().goal;
        // Fitted, flat cells, the smallest detailed cells, and close up.
        for (const double cell : {0.0, 4.0, 8.5, 40.0}) {
            board_.fit();
            if (cell > 0) board_.zoomBy(cell / board_.viewport().cellSize());
            for (const int speed : {Playback::usualSpeed, Playback::fastest}) {
                playback.setSpeed(speed);
                playback.seek(0);
                repeat("playback", 120, [&](int) {
                    playback.setPlaying(true);
                    playback.advance(1.0 / 60);
                    playback.setPlaying(false);
                });
            }
            playback.seek(0);
            repeat("pan", 60, [&](int frame) {
                QTest::keyClick(&board_, frame % 20 < 10 ? Qt::Key_Right : Qt::Key_Left, Qt::ControlModifier);
            });
            repeat("go to a step", 60,
                   [&](int frame) { playback.seek(frame < 4 ? frame : random_.below(last)); });
        }
        playback.seek(0);
        board_.fit();
        repeat("zoom", 120, [&](int frame) { board_.zoomBy(frame < 60 ? 1.1 : 1 / 1.1); });
    }

    void list(const QString& path) {
        repeat("first case shown", 1, [&](int) {
            window_.start(path);
            waitUntil([&] { return session_.run() && session_.answers().at(0) != nullptr; });
        });
        QScrollBar* bar = window_.findChild<QTableView*>("cases")->verticalScrollBar();
        repeat("scroll", 400, [&](int frame) { bar->setValue(bar->maximum() / 400 * frame); });
    }

    /// After waits that catch the search in each of its phases.
    void stop(const QString& path) {
        for (const int milliseconds : {20, 50, 100, 200, 400, 800, 1600, 3200, 6400, 12'800}) {
            window_.start(path);
            QTest::qWait(milliseconds);
            if (!session_.answers().isWorking()) qFatal("there is no search to stop");
            repeat("Esc", 1, [&](int) {
                QTest::keyClick(&board_, Qt::Key_Escape);
                waitUntil([&] { return !session_.answers().isWorking(); });
            });
        }
    }

    void print() {
        for (auto& [name, times] : milliseconds_) {
            std::ranges::sort(times);
            std::cout << name << '\t' << times[times.size() / 2] << '\t' << times[times.size() * 99 / 100]
                      << '\t' << times.back() << '\n';
        }
    }

private:
    static void waitUntil(const std::function<bool()>& isDone) {
        while (!isDone()) QTest::qWait(1);
    }

    /// Each time runs from the action until the window has been repainted.
    void repeat(const char* name, int count, const std::function<void(int)>& act) {
        QApplication::processEvents();
        for (int frame = 0; frame < count; ++frame) {
            QElapsedTimer timer;
            timer.start();
            act(frame);
            QApplication::processEvents();
            QApplication::sendPostedEvents();
            milliseconds_[name].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }

    MainWindow window_;
    Session& session_ = window_.session();
    BoardView& board_ = *window_.findChild<BoardView*>();
    Random random_{1};
    std::map<std::string, std::vector<double>> milliseconds_;
};

}  // namespace
}  // namespace mazestep

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QString task = QApplication::arguments().value(1);
    const QString path = QApplication::arguments().value(2);
    mazestep::TiltLimits limits;
    if (task != "list") limits = {std::nullopt, std::chrono::seconds(task == "stop" ? 60 : 2)};
    mazestep::WindowBench bench(limits);
    if (task == "frames") bench.frames(path);
    if (task == "list") bench.list(path);
    if (task == "stop") bench.stop(path);
    bench.print();
}
