#pragma once

#include "window/window_puzzle.hpp"

namespace mazestep {

class TiltPuzzle : public WindowPuzzle {
public:
    PuzzleTraits traits() const override;
    PuzzleWords words() const override;
    Maze blankMaze() const override;
    Stroke pieceStroke(const Maze& maze, Cell start, std::optional<char> letter) const override;
    QString lackOf(const Maze& maze) const override;
    Answer solve(const Maze& maze, const TiltOptions& options) const override;
    QString labelOf(const Answer& answer) const override;
    QString questionOf(const Maze& maze) const override;
    QString spelledOut(const Answer& answer) const override;
    QStringList workedOut(const Maze& maze) const override;
    QString workingOf(const Maze& maze, const Answer& answer) const override;
    AnimationPlan watchPlan(const ViewRequest& request) const override;
    AnimationPlan explainPlan(const ViewRequest& request) const override;
    std::unique_ptr<AnswerController> makeAnswerController(Session& session) const override;
    std::unique_ptr<Explainer> makeExplainer(Session& session) const override;
    QWidget* makePanel(Mode mode, const PanelContext& context) const override;
    QWidget* makeFigure(Session& session) const override;
};

}  // namespace mazestep
