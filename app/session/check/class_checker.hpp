#pragma once

#include <QObject>
#include <QStringList>

#include "runner/class_results.hpp"
#include "runner/folder_contents.hpp"
#include "session/check/checker.hpp"

namespace mazestep {

/// Judges the sources of a folder together. Only judge() runs them.
class ClassChecker : public QObject {
    Q_OBJECT
public:
    ClassChecker(JobBoard& jobs, Checker& checker) : checker_(checker), job_(jobs) {}

    /// Lists the sources, with no verdicts. A path that is no folder of sources empties the list.
    void setFolder(const QString& folder);
    /// An empty path stands for the built-in tests.
    void setTestsFolder(const QString& folder);
    /// Takes the checker's options.
    void judge();
    /// Makes the checker show this program's verdict, if it has one.
    void show(std::size_t row);

    bool hasClass() const { return !results_.rows.empty(); }
    bool isRunning() const { return job_.isRunning(); }
    const QString& folder() const { return folder_; }
    const QString& testsFolder() const { return testsFolder_; }
    const ClassResults& results() const { return results_; }
    std::optional<std::size_t> shownRow() const { return shownRow_; }
    /// The user's own tests, as the last run read them.
    const TestFolder& tests() const { return tests_; }
    const std::vector<ProgramRequest>& programs() const { return programs_; }

signals:
    void changed();

private:
    Checker& checker_;
    QString folder_;
    QString testsFolder_;
    std::vector<ProgramRequest> programs_;
    ClassResults results_;
    TestFolder tests_;
    std::optional<std::size_t> shownRow_;
    Job job_;
};

}  // namespace mazestep
