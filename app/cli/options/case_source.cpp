#include "cli/options/case_source.hpp"

#include <utility>

#include "platform/input_file.hpp"

namespace mazestep {
namespace {

/// A case takes about 300 bytes besides its cells, which is forty times the text of the smallest.
constexpr std::size_t mostCasesKept = 32768;

struct VisitEnded {};

}  // namespace

CaseSource::CaseSource(const std::string& path, const SolveOptions& options, const Visitor& early)
    : read_(options.read) {
    const InputFile input(path, InputFile::Access::Map);
    kind_ = options
                .parse(path, input.bytes(),
                       [&](Kind kind, Maze&& maze) {
                           ++count_;
                           if (early && takenEarly_ + 1 == count_ && early(kind, maze, count_))
                               ++takenEarly_;
                           else if (kept_.size() < mostCasesKept)
                               kept_.push_back(std::move(maze));
                       })
                .kind;
    // The copy keeps the cases as they were, should the file change during a long search.
    if (takenEarly_ + kept_.size() < count_) text_ = input.bytes();
}

void CaseSource::forEach(const Visitor& visit) const {
    std::size_t visited = takenEarly_;
    for (const Maze& maze : kept_)
        if (!visit(kind_, maze, ++visited)) return;
    if (visited == count_) return;
    std::size_t number = 0;
    try {
        streamMazes(text_, read_, [&](Kind kind, Maze&& maze) {
            ++number;
            if (number > visited && !visit(kind, maze, number)) throw VisitEnded();
        });
    } catch (const VisitEnded&) {
        return;
    }
}

}  // namespace mazestep
