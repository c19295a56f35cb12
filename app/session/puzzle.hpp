#pragma once

#include <QResource>
#include <QString>
#include <QStringList>
#include <memory>
#include <span>
#include <vector>

#include "mazestep/tilt.hpp"
#include "session/answer.hpp"
#include "session/edit/edits.hpp"
#include "session/run_plan.hpp"

namespace mazestep {

class Coach;
class Explainer;
class Session;

struct PuzzleTraits {
    Kind kind = {};
    const char* id = "";          ///< as stored files spell it
    const char* newKeys = "";     ///< the shortcut that starts a new maze
    const char* pieceGlyph = "";  ///< the icon of the edit tool that is the puzzle's own
    bool hasMoves = false;        ///< whether a maze has an L
    bool hasBorder = false;       ///< whether a wall around a maze should survive a resize
    bool isSearched = false;      ///< whether limits apply, and an answer can be right without being shortest
};

struct Example {
    QString title;
    const char* file = "";  ///< in resources/examples

    QByteArray text() const { return QResource(QString(":/examples/") + file).uncompressedData(); }
};

/// A puzzle's own words, in the current language.
struct PuzzleWords {
    QString name;
    QString mazeName;
    QString newMaze;  ///< the menu item
    QString pieceName;
    QString editHelp;
    QString answerForm;
    QString task;  ///< what a worksheet asks, with no word that could be an answer
    QStringList measures;
    QString rulesTitle;
    QStringList rules;
    QString sample;
    std::vector<Example> examples;
};

struct ViewRequest {
    const Maze& maze;
    const Answer* answer = nullptr;  ///< null while the maze is unsolved
    bool hidesAnswer = false;
    TiltLimits limits = {};  ///< for the work that a view does beyond the answer
};

/// All that the program knows of one puzzle, but for its panels. Any thread may call it.
class Puzzle {
public:
    virtual ~Puzzle() = default;

    virtual PuzzleTraits traits() const = 0;
    virtual PuzzleWords words() const = 0;

    virtual Maze blankMaze() const = 0;
    /// The stroke that places the puzzle's own piece, by its tool or by a letter key. It is empty for a
    /// letter that means nothing here.
    virtual Stroke pieceStroke(const Maze& maze, Cell start, std::optional<char> letter) const = 0;
    /// What keeps a maze from having an answer. It is empty if nothing does.
    virtual QString lackOf(const Maze& maze) const = 0;

    virtual Answer solve(const Maze& maze, const TiltOptions& options) const = 0;
    /// The answer in a few words, for the list of cases.
    virtual QString labelOf(const Answer& answer) const = 0;
    /// The run that Watch plays.
    virtual RunPlan watchPlan(const ViewRequest& request) const = 0;
    /// The run that shows how the answer is found. With the answer hidden, it is Watch's.
    virtual RunPlan explainPlan(const ViewRequest& request) const = 0;
    virtual std::unique_ptr<Coach> makeCoach(Session& session) const = 0;
    virtual std::unique_ptr<Explainer> makeExplainer(Session& session) const = 0;
};

/// Every puzzle, in the order of Kind. The table is in app/puzzles, so that no other layer names one.
std::span<const Puzzle* const> puzzles();

inline const Puzzle& puzzleOf(Kind kind) {
    return *puzzles()[static_cast<std::size_t>(kind)];
}

}  // namespace mazestep
