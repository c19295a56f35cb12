#include "session/check/class_checker.hpp"

#include "render/text.hpp"
#include "session/check/typed_program.hpp"

namespace mazestep {

void ClassChecker::setFolder(const QString& folder) {
    job_.drop();
    folder_ = folder;
    programs_ = requestsFor(classAt(folder), checker_.options().appliedTo({}));
    results_ = ClassResults(programs_);
    tests_ = {};
    shownRow_.reset();
    emit changed();
}

void ClassChecker::setTestsFolder(const QString& folder) {
    testsFolder_ = folder;
    checker_.reset();
    setFolder(folder_);
}

void ClassChecker::judge() {
    // Files may have come or gone, and the options may have changed.
    setTestsFolder(testsFolder_);
    const auto work = [this, programs = programs_, options = checker_.options(),
                       testsFolder = nativePath(testsFolder_)](const Job::Context& context) {
        const TestFolder own = testsFolder.empty() ? TestFolder{.kind = options.kind}
                                                   : readTestFolder(testsFolder, options.kind);
        context.post([this, own] {
            tests_ = own;
            emit changed();
        });
        if (!own.isUsable()) return;
        std::size_t done = 0;
        const auto onJudged = [&](std::size_t index, const JudgedProgram& judged) {
            context.report({.text = Text::tr("Judging the programs"),
                            .share = static_cast<double>(++done) / static_cast<double>(programs.size())});
            context.post([this, index, judged] {
                results_.rows[index].judged = judged;
                emit changed();
            });
        };
        judgeClass(programs, {.kind = own.kind,
                              .ownTests = own.tests,
                              .shortest = options.shortest,
                              .stop = context.stop,
                              .onJudged = onJudged});
    };
    job_.start(
        Text::tr("Judging the programs"), work, [this] { emit changed(); },
        [this](const std::exception& error) {
            job_.tellUser(error);
            emit changed();
        });
    emit changed();
}

void ClassChecker::show(std::size_t row) {
    const std::optional<JudgedProgram>& judged = results_.rows.at(row).judged;
    if (!judged) return;
    shownRow_ = row;
    checker_.showJudged(*judged);
    emit changed();
}

}  // namespace mazestep
