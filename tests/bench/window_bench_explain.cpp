#include "judge/random.hpp"
#include "puzzles/tilt/explain/search_view.hpp"
#include "window_bench.hpp"

namespace mazestep {
namespace {

void awaitLesson(WindowBench& bench) {
    WindowBench::waitUntil([&] { return bench.session.jobs().isIdle() && bench.session.animation(); });
}

/// Times how soon each case's explanation appears, and returns the case with the most steps.
std::size_t timeLessonArrivals(WindowBench& bench) {
    constexpr std::size_t mostCases = 300;
    Session& session = bench.session;
    std::size_t longest = 0;
    std::uint64_t mostSteps = 0;
    for (std::size_t index = 0; index < std::min(session.document().cases().size(), mostCases); ++index) {
        session.setMode(Mode::Watch);
        session.showCase(index);
        awaitLesson(bench);
        bench.repeat("Explain shown", 1, [&](int) {
            // The fourth chapter of each course has the most to build.
            session.controllers().explainer(session.document().kind()).showChapter(3);
            awaitLesson(bench);
        });
        if (session.playback().timeline().goal > mostSteps) longest = index;
        mostSteps = std::max(mostSteps, session.playback().timeline().goal);
        if (!session.shows(Kind::Tilt)) continue;
        bench.repeat("Why not shorter? shown", 1, [&](int) {
            TiltExplainer::of(session).showChapter(TiltChapter::Why);
            awaitLesson(bench);
        });
        TiltExplainer::of(session).showChapter(TiltChapter::Sets);
    }
    return longest;
}

void timeLessonSteps(WindowBench& bench, Random& random) {
    Playback& playback = bench.session.playback();
    const std::uint64_t last = playback.timeline().goal;
    playback.seek(last - std::min<std::uint64_t>(last, 12));
    bench.repeat("Explain playback", 180, [&](int) {
        playback.setPlaying(true);
        playback.advance(1.0 / 20);
        playback.setPlaying(false);
    });
    bench.repeat("Explain scrubbing", 60, [&](int) { playback.seek(random.below(last + 1)); });
    playback.seek(last);
}

void timeLessons(WindowBench& bench, const QString& path) {
    Random random(1);
    bench.open(path);
    bench.session.showCase(timeLessonArrivals(bench));
    awaitLesson(bench);
    timeLessonSteps(bench, random);
    if (bench.session.shows(Kind::Tilt)) {
        auto& graph = dynamic_cast<SearchView&>(*bench.window.findChild<QWidget*>("searchGraph"));
        graph.fit();
        bench.repeat("Explain zoom", 48, [&](int frame) { graph.zoomBy(frame % 24 < 12 ? 1.5 : 1 / 1.5); });
    } else {
        bench.repeat("Explain zoom", 60, [&](int frame) { bench.board.zoomBy(frame < 30 ? 1.1 : 1 / 1.1); });
    }
}

const BenchTask lessonsTask("explain", timeLessons);

}  // namespace

}  // namespace mazestep
