#include "window/course/code_view.hpp"

#include <QEvent>
#include <QTextBlock>
#include <QTimer>

#include "render/notes.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

CodeView::CodeView(Session& session)
    : session_(session), listing_(new QPlainTextEdit), values_(plainLabel({}, "values")) {
    listing_->setObjectName("listing");
    listing_->setAccessibleName(Text::tr("Program"));
    listing_->setReadOnly(true);
    listing_->setAcceptDrops(false);  // a dropped file is for the window
    listing_->setFocusPolicy(Qt::TabFocus);
    listing_->setFont(fixedFontLike(font()));
    listing_->setMinimumHeight(7 * fontMetrics().height());
    listing_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    values_->setAlignment(Qt::AlignTop);
    values_->setMinimumWidth(1);
    QVBoxLayout* layout = panelLayout(this);
    layout->setSpacing(4);
    layout->addWidget(listing_, 1);
    layout->addWidget(values_);
    followSteps(session_, this, Change::Controller, [this] { refresh(); });
}

void CodeView::refresh() {
    if (!isVisible()) return;
    const ModelSolution& program = modelSolution(session_.document().kind(), session_.course().language);
    if (std::exchange(shown_, &program) != &program)
        listing_->setPlainText(toText(programText(program.lines)).trimmed());
    const auto* frame = dynamic_cast<const NotedFrame*>(session_.frame());
    Notes notes = frame != nullptr ? frame->notes() : Notes();
    notes.program = &program;
    mark(currentLineOf(notes));
    // A value never breaks across lines, since half of one reads as a wrong one.
    values_->setText(valuesOf(notes.point).replaceInStrings(" ", "\u00A0").join(",  "));
    values_->setVisible(frame != nullptr);
    values_->setFixedHeight(2 * values_->fontMetrics().lineSpacing() + 2);
}

void CodeView::mark(std::optional<std::size_t> line) {
    if (!line) {
        listing_->setExtraSelections({});
        listing_->setAccessibleDescription({});
        return;
    }
    QTextEdit::ExtraSelection current{
        .cursor = QTextCursor(listing_->document()->findBlockByNumber(static_cast<int>(*line))),
        .format = {}};
    current.format.setBackground(currentLineColour(themeOf(this)));
    current.format.setProperty(QTextFormat::FullWidthSelection, true);
    listing_->setExtraSelections({current});
    listing_->setAccessibleDescription(current.cursor.block().text().trimmed());
    const int margin = listing_->fontMetrics().height();
    if (listing_->viewport()
            ->rect()
            .adjusted(0, margin, 0, -margin)
            .contains(listing_->cursorRect(current.cursor)))
        return;
    listing_->setTextCursor(current.cursor);
    listing_->centerCursor();
}

void CodeView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void CodeView::showEvent(QShowEvent* /*event*/) {
    refresh();
    // The listing gets its height only after this.
    QTimer::singleShot(0, this, &CodeView::refresh);
}

void CodeView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) listing_->setFont(fixedFontLike(font()));
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) refresh();
}

}  // namespace mazestep
