#pragma once

#include <QResource>
#include <QString>
#include <QStringList>
#include <memory>
#include <span>
#include <vector>

#include "mazestep/tilt.hpp"
#include "session/animation_plan.hpp"
#include "session/answer.hpp"
#include "session/edit/edits.hpp"

namespace mazestep {

class AnswerController;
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

/// The texts that differ between the puzzles, in the current language.
struct PuzzleWords {
    QString name;
    QString mazeName;
    QString newMaze;  ///< the menu item
    QString pieceName;
    QString editHelp;
    QString answerForm;
    QString task;  ///< what a worksheet asks, with no word that could be an answer
    QString worksheetTitle;
    QStringList working;  ///< what a worksheet has blanks for, before the answer
    QString compass;      ///< the letters of the four directions, clockwise from the top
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

/// The session's interface to one puzzle. WindowPuzzle adds the panels. Any thread may call it.
class Puzzle {
public:
    virtual ~Puzzle() = default;

    virtual PuzzleTraits traits() const = 0;
    virtual PuzzleWords words() const = 0;

    virtual Maze blankMaze() const = 0;
    /// Returns the stroke that places the robot or a hole, for the Piece tool or for a letter key. It is
    /// empty if the letter means nothing in this puzzle.
    virtual Stroke pieceStroke(const Maze& maze, Cell start, std::optional<char> letter) const = 0;
    /// Returns what the maze needs before it can be solved, or an empty string if it is complete.
    virtual QString lackOf(const Maze& maze) const = 0;

    virtual Answer solve(const Maze& maze, const TiltOptions& options) const = 0;
    /// Returns the answer in a few words, for the list of cases.
    virtual QString labelOf(const Answer& answer) const = 0;
    /// Returns what is asked of this maze, in one sentence.
    virtual QString questionOf(const Maze& maze) const = 0;
    /// Returns the answer as a newcomer can read it.
    virtual QString spelledOut(const Answer& answer) const = 0;
    /// Returns the paragraphs that show how a small maze is solved by hand.
    virtual QStringList workedOut(const Maze& maze) const = 0;
    /// Returns what goes in a worksheet's blanks for the working, unless the animation's summary has that.
    virtual QString workingOf(const Maze& /*maze*/, const Answer& /*answer*/) const { return {}; }
    /// Returns the plan of the animation that Watch plays.
    virtual AnimationPlan watchPlan(const ViewRequest& request) const = 0;
    /// Returns the plan of the animation that shows how the answer is found, or Watch's if the answer is
    /// hidden.
    virtual AnimationPlan explainPlan(const ViewRequest& request) const = 0;
    virtual std::unique_ptr<AnswerController> makeAnswerController(Session& session) const = 0;
    virtual std::unique_ptr<Explainer> makeExplainer(Session& session) const = 0;
};

/// Returns every puzzle, in the order of Kind. It is defined in app/puzzle_table.cpp, so that no layer names
/// a puzzle.
std::span<const Puzzle* const> puzzles();

inline const Puzzle& puzzleOf(Kind kind) {
    return *puzzles()[static_cast<std::size_t>(kind)];
}

}  // namespace mazestep
