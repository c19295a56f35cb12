#include "puzzles/tilt/explain/search_graph.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/tilt/explain/layer_chart.hpp"

namespace mazestep {

bool SearchGraph::suits(const SetSearch& search, const Grid& board) {
    return search.sets().size() <= mostSets && std::max(board.height(), board.width()) <= longestSide;
}

SearchGraph::SearchGraph(const SearchScript& script, Grid board)
    : script_(script), board_(std::move(board)), layout_(script, board_) {}

const GraphLayout::Node& SearchGraph::focusOf(const SearchBeat& beat) const {
    const GraphLayout::Node& newest = layout_.newestAfter(beat.trials);
    const bool showsResult = beat.phase == SearchBeat::Phase::Verdict || newest.trials > beat.firstTrial;
    return showsResult ? newest : layout_.nodeOfSet(beat.set);
}

void SearchGraph::aim(GraphCamera& camera, std::uint64_t step) const {
    const SearchBeat beat = script_.beatAt(step);
    const bool isOver = beat.phase == SearchBeat::Phase::Verdict;
    if (isOver && !script_.winningPath().empty()) {
        camera.fitWidth();
    } else if (isOver || script_.stride() == Stride::Layer) {
        camera.fit(beat.trials);
    } else {
        // All the steps of one set share a view, so that the picture holds still while its tilts are tried.
        const std::size_t lastTrial = (beat.set + 1) * SetSearch::tilts.size();
        camera.follow(layout_.nodeOfSet(beat.set), layout_.newestAfter(lastTrial));
        camera.reveal(focusOf(beat));
    }
}

GraphCamera SearchGraph::cameraAt(Position position, const QRectF& rect, const QFontMetricsF& metrics) const {
    constexpr double roomForLimit = 0.4;
    const bool endsAtLimit = script_.search().end() == SetSearch::End::TiltLimit;
    GraphCamera camera(layout_, static_cast<double>(layout_.columnCount()) + (endsAtLimit ? roomForLimit : 0),
                       rect.adjusted(0, depthHeaderHeight(metrics), 0, 0));
    aim(camera, position.step);
    if (position.step == 0 || position.progress >= 1) return camera;
    const GraphCamera::Aim target = camera.aim();
    aim(camera, position.step - 1);
    camera.approach(target, position.progress * position.progress * (3 - 2 * position.progress));
    return camera;
}

}  // namespace mazestep
