#pragma once

#include <QObject>
#include <QString>
#include <optional>
#include <string>
#include <vector>

#include "judge/stress.hpp"
#include "session/job.hpp"

namespace mazestep {

class Session;

/// The user's program against the open cases. A program runs only from run() and findFailure().
class Checker : public QObject {
    Q_OBJECT
public:
    struct Options {
        std::vector<std::string> command;
        double timeoutSeconds = 10;
        bool shortest = false;
        Kind kind = {};  ///< the problem that findFailure() takes the program to solve
    };

    explicit Checker(Session& session);

    Options& options() { return options_; }

    void run();
    void checkText(std::string output);
    void checkFile(const QString& path);
    void findFailure();

    bool isRunning() const { return job_.isRunning(); }

    /// The marks of the open cases. Any edit clears them.
    const std::optional<Trial>& trial() const { return trial_; }
    /// Takes the marks, and shows the first wrong answer on the board.
    void adopt(Trial trial);
    /// What the last search came to.
    const QString& note() const { return note_; }

signals:
    void changed();
    /// The receiver opens `trial.cases`, then calls adopt().
    void foundFailure(mazestep::Kind kind, const mazestep::Trial& trial);

private:
    using Produce = std::function<ProgramRun(const std::string& input, const std::stop_token& stop)>;

    void judge(const QString& label, Produce produce);
    void clear();
    void showGivenAnswer();

    Session& session_;
    Options options_;
    std::optional<Trial> trial_;
    QString note_;
    bool isSearching_ = false;
    Job job_;
};

}  // namespace mazestep
