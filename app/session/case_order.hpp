#pragma once

#include <QObject>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "judge/check.hpp"

namespace mazestep {

class Session;

/// A case has at most one status, which comes from its answer, and one verdict, from the user's program.
enum class CaseFilter : std::uint8_t {
    All,
    Solved,
    OverLimit,
    Impossible,
    Unproved,
    Unfinished,
    Right,
    Wrong,
    NotJudged
};

inline constexpr std::array statusFilters{CaseFilter::Solved, CaseFilter::OverLimit, CaseFilter::Impossible,
                                          CaseFilter::Unproved, CaseFilter::Unfinished};
inline constexpr std::array verdictFilters{CaseFilter::Right, CaseFilter::Wrong, CaseFilter::NotJudged};

struct CaseSort {
    enum class By : std::uint8_t { Number, Size, Measure };

    By by = By::Number;
    std::size_t measure = 0;  ///< an index into Answer::measures
    bool isDescending = false;

    friend bool operator==(const CaseSort&, const CaseSort&) = default;
};

/// Which cases the list shows, and in what order. Previous and next case follow it.
class CaseOrder : public QObject {
    Q_OBJECT

public:
    explicit CaseOrder(Session& session);

    /// These two are what the user chose, whether or not it applies now.
    const CaseSort& sort() const { return sort_; }
    CaseFilter filter() const { return filter_; }
    void setSort(const CaseSort& sort);
    /// If the filter leaves the current case out, the first case that it keeps is shown.
    void setFilter(CaseFilter filter);

    /// While this holds, nothing here depends on an answer: a place in the list would give it away.
    bool isSecret() const;
    /// A choice pauses while it would need a hidden answer, or a verdict that is not there.
    bool applies(const CaseSort& sort) const;
    bool applies(CaseFilter filter) const;

    std::size_t rowCount() const { return rows_.size(); }
    std::size_t caseAt(std::size_t row) const { return rows_[row].index; }
    std::optional<std::size_t> rowOf(std::size_t index) const;
    /// How many cases a filter would keep. It is 0 for one that does not apply.
    std::size_t countOf(CaseFilter filter) const { return counts_[static_cast<std::size_t>(filter)]; }

    /// These are empty where the case has none, or where it is hidden.
    std::optional<CaseFilter> statusOf(std::size_t index) const;
    std::optional<std::uint64_t> sortedMeasureOf(std::size_t index) const;
    std::optional<Mark> markOf(std::size_t index) const;

    /// The listed neighbours of the current case, which need not be listed itself.
    std::optional<std::size_t> previous() const;
    std::optional<std::size_t> next() const;
    void showPrevious();
    void showNext();
    /// Shows a case, and lifts a filter that leaves it out.
    void goTo(std::size_t index);

signals:
    void changed();
    /// The user chose a sort or a filter. It follows changed().
    void rearranged();

private:
    /// Rows compare in the order of the list.
    struct Row {
        bool hasNoKey = false;
        std::uint64_t key = 0;
        std::size_t index = 0;

        friend auto operator<=>(const Row&, const Row&) = default;
    };

    Row rowFor(std::size_t index) const;
    std::optional<CaseFilter> verdictOf(std::size_t index) const;
    void rebuild();

    Session& session_;
    CaseSort sort_;
    CaseFilter filter_ = CaseFilter::All;
    CaseSort appliedSort_;
    std::vector<Row> rows_;
    std::array<std::size_t, 1 + statusFilters.size() + verdictFilters.size()> counts_{};
};

}  // namespace mazestep
