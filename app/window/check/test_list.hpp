#pragma once

#include <QTreeWidget>
#include <span>

#include "judge/stress.hpp"

namespace mazestep {

/// The tests that have run, each with its mark, its time and its memory.
class TestList : public QTreeWidget {
public:
    TestList();

    /// Shows the tests with the last one in sight, in a height of at most `mostRows` rows.
    void showTests(std::span<const TestRecord> tests, int mostRows);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLatest();
};

}  // namespace mazestep
