#include "window/flows/legend_dialog.hpp"

#include <QDialogButtonBox>
#include <QScrollArea>
#include <algorithm>
#include <array>
#include <utility>

#include "render/text.hpp"
#include "session/puzzle.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

struct PreviewedCase {
    Kind kind = {};
    Maze maze;
    std::size_t casesInFile = 0;
};

/// The kind and L are asked for afterwards, so any will do here. Throws InputError.
PreviewedCase readFirstCase(std::string_view text, ReadOptions options) {
    options.acceptsNoRobot = true;
    options.moves = options.moves.value_or(0);
    PreviewedCase first;
    try {
        streamMazes(text, options, [&](Kind kind, Maze&& maze) {
            first.kind = kind;
            if (first.casesInFile++ == 0) first.maze = std::move(maze);
        });
    } catch (const InputError& error) {
        if (error.fault().problem != InputProblem::KindNeeded) throw;
        options.kind = puzzles().front()->traits().kind;
        return readFirstCase(text, options);
    }
    return first;
}

/// Characters that no font has would all look like one empty box.
QString glyphLabel(const QString& glyph, const QFontMetrics& font) {
    const uint code = glyph.toUcs4().value(0);
    return font.inFontUcs4(code) ? glyph : "U+" + QString::number(code, 16).toUpper().rightJustified(4, '0');
}

}  // namespace

LegendDialog::LegendDialog(QWidget* parent, JobBoard& jobs, Question question)
    : QDialog(parent),
      question_(std::move(question)),
      form_(new QFormLayout),
      preview_(new RunPreview),
      facts_(faintLabel({}, "legendFacts")),
      open_(pushButton(Text::tr("Open"), "legendOpen", [this] { accept(); })),
      job_(jobs) {
    setWindowTitle(Text::tr("Other characters"));
    resize(640, 420);
    preview_->setObjectName("legendPreview");
    facts_->setMinimumHeight(fontMetrics().lineSpacing());

    auto* choices = new QWidget;
    choices->setLayout(form_);
    form_->setContentsMargins(0, 0, 6, 0);
    form_->setLabelAlignment(Qt::AlignCenter);
    auto* scroller = new QScrollArea;
    scroller->setWidget(choices);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedWidth(fontMetrics().horizontalAdvance(QString(30, '8')));
    auto* previewColumn = new QVBoxLayout;
    previewColumn->addWidget(preview_, 1);
    previewColumn->addWidget(facts_);
    auto* columns = new QHBoxLayout;
    columns->addWidget(scroller);
    columns->addLayout(previewColumn, 1);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(open_, QDialogButtonBox::AcceptRole);
    buttons->addButton(pushButton(Text::tr("Cancel"), "legendCancel", [this] { reject(); }),
                       QDialogButtonBox::RejectRole);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(
        plainLabel(fill(Text::tr("%1: this grid is written in other characters. What does each stand for?"),
                        question_.place),
                   "legendQuestion"));
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);
    open_->setDefault(true);
    askAbout(question_.glyphs);
    refresh();
}

ReadOptions LegendDialog::options() const {
    ReadOptions options = question_.read;
    const std::array lists{&options.legend.wall, &options.legend.free, &options.legend.hole};
    for (const Meaning& meaning : meanings_)
        if (const int index = meaning.choice->currentIndex(); index >= 0)
            *lists[static_cast<std::size_t>(index)] += meaning.glyph;
    return options;
}

bool LegendDialog::askAbout(const std::vector<std::string>& glyphs) {
    const std::size_t known = meanings_.size();
    for (const std::string& glyph : glyphs) {
        if (std::ranges::count(meanings_, glyph, &Meaning::glyph) > 0) continue;
        auto* choice = new QComboBox;
        choice->setObjectName("meaningOf" + toText(glyph));
        choice->setAccessibleName(fill(Text::tr("Meaning of %1"), glyph));
        // Nothing is chosen at first, since one matrix uses 1 for a wall and the next for floor.
        choice->setPlaceholderText(Text::tr("Choose…"));
        choice->addItems({Text::tr("Wall"), Text::tr("Free cell"), Text::tr("Hole")});
        connect(choice, &QComboBox::currentIndexChanged, this, &LegendDialog::refresh);
        QLabel* label = headingLabel(glyphLabel(toText(glyph), fontMetrics()));
        label->setWordWrap(false);
        label->setMinimumWidth(2 * fontMetrics().height());
        label->setAlignment(Qt::AlignCenter);
        form_->addRow(label, choice);
        if (!meanings_.empty()) setTabOrder(meanings_.back().choice, choice);
        meanings_.push_back({.glyph = glyph, .choice = choice});
    }
    if (meanings_.size() == known) return false;
    meanings_[known].choice->setFocus();
    return true;
}

void LegendDialog::refresh() {
    job_.drop();
    open_->setEnabled(false);
    facts_->clear();
    if (std::ranges::any_of(meanings_,
                            [](const Meaning& meaning) { return meaning.choice->currentIndex() < 0; })) {
        preview_->showSentence(Text::tr("The maze shows here once every character has a meaning."));
        return;
    }
    job_.start(
        {}, [this, text = question_.text, read = options()](const Job::Context& context) -> Job::Delivery {
            try {
                const PreviewedCase first = readFirstCase(*text, read);
                if (first.casesInFile == 0 || context.stop.stop_requested()) return {};
                const RunPlan plan =
                    puzzleOf(first.kind).watchPlan({.maze = first.maze, .hidesAnswer = true});
                return [this, first, run = plan.build(context.stop)] {
                    preview_->showRun(run);
                    const QString size = fill("%1×%2", first.maze.grid.height(), first.maze.grid.width());
                    facts_->setText(first.casesInFile == 1 ? size
                                                           : fill(Text::tr("%1, the first of %2 cases"), size,
                                                                  countText(first.casesInFile)));
                    open_->setEnabled(true);
                };
            } catch (const InputError& error) {
                return [this, fault = error.fault()] { showFault(fault); };
            }
        });
    job_.waitBriefly();
}

void LegendDialog::showFault(const InputFault& fault) {
    if (askAbout(fault.foreign))
        refresh();
    else
        preview_->showSentence(
            fill(Text::tr("Line %1, column %2: %3"), fault.line, fault.column, fault.cause));
}

}  // namespace mazestep
