#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "export/handout.hpp"

namespace mazestep {

/// Takes a finished page, and returns whether it wants more.
using PageTaker = std::function<bool(const Drawing& page)>;

/// Fills pages with cards, from left to right and from top to bottom. Nothing is scaled, so text keeps its
/// size.
class PageFlow {
public:
    static constexpr double fullWidth = 698;
    static constexpr double halfWidth = 337;
    /// The smallest text, which is 8.25 points.
    static constexpr int textPixels = 11;

    /// The title and the note on the limits head every page.
    PageFlow(const Handout& handout, QString title, PageTaker take);

    /// Returns the height that each card may have if so many rows are to fill a page.
    double cardHeightFor(int rows) const;
    /// Adds a card. Its legend items join the legend at the foot of the page that it lands on.
    void add(Drawing card, const std::vector<LegendItem>& legend);
    void finish();
    bool wantsMore() const { return wantsMore_; }

private:
    void endRow();
    void endPage();
    double bodyHeight() const;
    Drawing header() const;
    Drawing footer() const;

    ExportStyle style_;
    QSizeF paper_;
    QString title_;
    QString note_;
    PageTaker take_;
    bool wantsMore_ = true;
    int pageNumber_ = 1;
    std::vector<Drawing> row_;
    std::vector<LegendItem> rowLegend_;
    std::vector<Drawing> page_;  ///< the header, and then the rows
    std::vector<LegendItem> pageLegend_;
};

}  // namespace mazestep
