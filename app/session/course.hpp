// The parts of the course that Explain gives on each puzzle.
#pragma once

#include <QString>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "models/model_solution.hpp"
#include "render/animation.hpp"

namespace mazestep {

/// The user's choices that hold for both courses.
struct CourseChoices {
    Language language = Language::Cpp;
    bool asksQuestions = true;
    bool isPresenting = false;
    friend bool operator==(const CourseChoices&, const CourseChoices&) = default;
};

/// What a chapter says about the maze on the board, in the current language.
struct Chapter {
    QString text;
    /// Counts to show side by side, each with its name.
    std::vector<std::pair<QString, QString>> counts;
    /// The label of a button that borrows another maze. It is empty if this one shows the chapter's point.
    QString offer;
    bool showsCode = false;
    bool showsDiagram = false;
};

/// Something to predict, before the step that shows it.
struct Question {
    enum class Form : std::uint8_t { YesOrNo, Number, OnBoard };
    /// Whose answer is drawn. The question itself may have marks too.
    enum class Marks : std::uint8_t { Question, Given, Right };

    std::uint64_t step = 0;
    Form form = Form::Number;
    QString text;
    QString right;  ///< For YesOrNo it is `yes` or `no`.
    QString reason;
    /// For OnBoard: the form of a typed answer; that answer spelled like `right`, or nothing if it is
    /// malformed; and the answer after a click on a cell.
    QString example;
    std::function<QString(const QString& typed)> tidy;
    std::function<QString(const QString& answer, Cell cell)> pick;
    std::function<void(QPainter&, const PaintContext&, Marks, const QString& answer)> paint;

    static constexpr const char* yes = "yes";
    static constexpr const char* no = "no";
};

}  // namespace mazestep
