#include "window/widgets/banner.hpp"

#include <QAction>
#include <QFontDatabase>
#include <QPainter>

#include "render/text.hpp"
#include "window/widgets/icons.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

Banner::Banner(const Notices& notices)
    : text_(plainLabel({}, "bannerText")), excerpt_(plainLabel({}, "bannerExcerpt")) {
    excerpt_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    excerpt_->setWordWrap(false);
    auto* dismiss = new QAction(glyphIcon("close"), Text::tr("Dismiss"), this);
    auto* lines = new QVBoxLayout;
    for (QLabel* label : {text_, excerpt_}) {
        label->setMinimumWidth(1);
        lines->addWidget(label);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 6, 8, 6);
    layout->addLayout(lines, 1);
    layout->addWidget(actionButton(dismiss), 0, Qt::AlignTop);
    hide();

    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    connect(&notices, &Notices::cleared, this, &QWidget::hide);
    connect(&notices, &Notices::note, this, [this](const QString& text) { present(false, text, {}); });
    connect(&notices, &Notices::error, this,
            [this](const QString& text, const QString& excerpt) { present(true, text, excerpt); });
}

void Banner::present(bool isError, const QString& text, const QString& excerpt) {
    isError_ = isError;
    text_->setText(text);
    showText(excerpt_, excerpt);
    show();
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const QColor accent = isError_ ? themeOf(this).bad : themeOf(this).cycle;
    QPainter painter(this);
    painter.fillRect(rect(), blend(palette().color(QPalette::Window), accent, 0.14));
    painter.fillRect(0, 0, 4, height(), accent);
}

}  // namespace mazestep
