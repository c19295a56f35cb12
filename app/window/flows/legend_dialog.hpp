#pragma once

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <memory>
#include <string>
#include <vector>

#include "mazestep/input.hpp"
#include "session/job.hpp"
#include "window/generate/run_preview.hpp"

namespace mazestep {

/// Asks what each of a grid's other characters stands for, and shows the maze that the answers give.
class LegendDialog : public QDialog {
public:
    struct Question {
        QString place;  ///< the file and the line of the first such character
        std::shared_ptr<const std::string> text;
        ReadOptions read;
        std::vector<std::string> glyphs;
    };

    LegendDialog(QWidget* parent, JobBoard& jobs, Question question);

    /// The question's options, with the meanings that have been chosen.
    ReadOptions options() const;

private:
    struct Meaning {
        std::string glyph;
        QComboBox* choice = nullptr;
    };

    /// Returns whether any of them was new.
    bool askAbout(const std::vector<std::string>& glyphs);
    void refresh();
    void showFault(const InputFault& fault);

    Question question_;
    std::vector<Meaning> meanings_;
    QFormLayout* form_;
    RunPreview* preview_;
    QLabel* facts_;
    QPushButton* open_;
    Job job_;
};

}  // namespace mazestep
