#pragma once

#include <QToolButton>
#include <QWidget>
#include <functional>
#include <optional>

#include "puzzles/tilt/explain/tilt_explainer.hpp"
#include "window/widgets/zoomable.hpp"

namespace mazestep {

/// The search graph. It follows the search until the user zooms or pans.
class SearchView : public QWidget, public Zoomable {
public:
    explicit SearchView(Session& session);

    /// Returns the camera, or nothing if no graph is shown.
    std::optional<GraphCamera> camera() const;
    void zoomBy(double factor) override;
    void fit() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const SearchLesson* lesson() const;
    SearchStep searchStep() const;
    const GraphLayout::Node* nodeAt(QPointF point) const;
    void placeButton();
    /// Moves the camera for the user, after which it no longer follows the search.
    void moveCamera(const std::function<void(GraphCamera&)>& move);
    void setAim(std::optional<GraphCamera::Aim> aim);
    void onChanged();

    Session& session_;
    QToolButton* button_;
    std::optional<GraphCamera::Aim> aim_;
    const void* shownSets_ = nullptr;  ///< tells one search from another
    std::uint64_t shownStep_ = 0;
    QPointF lastDragged_;
    bool hasPanned_ = false;
};

}  // namespace mazestep
