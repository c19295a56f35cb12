#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "window/board/board_view.hpp"
#include "window/main_window.hpp"

namespace mazestep {

/// The real window at 1920x1080, and the times taken in it.
class WindowBench {
public:
    WindowBench();

    /// Each time runs from the action until the window has been repainted.
    void repeat(const char* name, int count, const std::function<void(int)>& act);
    /// Records a time that was taken in some other way.
    void record(const char* name, double milliseconds) { milliseconds_[name].push_back(milliseconds); }
    static void waitUntil(const std::function<bool()>& isDone);
    /// Opens a file, and waits until all is solved and shown.
    void open(const QString& path);
    void print();

    MainWindow window;
    Session& session = window.session();
    BoardView& board = *window.findChild<BoardView*>();

private:
    std::map<std::string, std::vector<double>> milliseconds_;
};

/// A static one of these adds a task to `window_bench TASK FILE`.
struct BenchTask {
    using Body = std::function<void(WindowBench&, const QString& path)>;
    BenchTask(const char* name, Body body);
};

}  // namespace mazestep
