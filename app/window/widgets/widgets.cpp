#include "window/widgets/widgets.hpp"

#include <QAction>
#include <QFontDatabase>
#include <QTimer>

#include "render/figures.hpp"

namespace mazestep {

QLabel* plainLabel(const QString& text, const char* id) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setObjectName(id);
    label->setText(text);
    return label;
}

QLabel* faintLabel(const QString& text, const char* id) {
    QLabel* label = plainLabel(text, id);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* answerLabel(const char* id) {
    QLabel* label = headingLabel({});
    label->setFont(scaledFont(label->font(), 1.9));
    label->setObjectName(id);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setMinimumWidth(1);
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QPushButton* pushButton(const QString& text, const char* id, const std::function<void()>& onClick) {
    auto* button = new QPushButton(text);
    button->setObjectName(id);
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    const auto name = [button, action] { button->setAccessibleName(action->iconText()); };
    QObject::connect(action, &QAction::changed, button, name);
    name();
    return button;
}

QLineEdit* textField(const QString& name, const char* id) {
    auto* field = new QLineEdit;
    field->setObjectName(id);
    field->setAccessibleName(name);
    field->setAcceptDrops(false);  // a dropped file is for the window
    return field;
}

void showUnlessTyping(QLineEdit* field, const QString& text) {
    if ((!field->hasFocus() || !field->isModified()) && field->text() != text) field->setText(text);
}

QFont fixedFontLike(const QFont& font) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPixelSize(QFontInfo(font).pixelSize());
    return fixed;
}

QPlainTextEdit* codeBox(const QString& name, const char* id) {
    auto* box = new QPlainTextEdit;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    box->setAcceptDrops(false);  // a dropped file is for the window
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setFixedHeight(8 * box->fontMetrics().lineSpacing());
    return box;
}

void showOnce(QPlainTextEdit* box, const QString& text) {
    const QSignalBlocker quiet(box);
    if (box->toPlainText() != text) box->setPlainText(text);
}

QSpinBox* numberBox(const QString& name, const char* id, int least, int most, QWidget* next) {
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    if (next != nullptr)
        QObject::connect(box, &QSpinBox::editingFinished, next, [box, next] {
            if (box->hasFocus()) next->setFocus();
        });
    return box;
}

QFormLayout* factForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins(0, 0, 0, 0);
    form->setHorizontalSpacing(14);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    return form;
}

namespace {

template <typename Label>
Label* addNamedRow(QFormLayout* form, const QString& name, Label* value) {
    QLabel* title = faintLabel(name);
    title->setWordWrap(false);
    value->setWordWrap(false);
    form->addRow(title, value);
    return value;
}

}  // namespace

QLabel* addFact(QFormLayout* form, const QString& name, const char* id) {
    return addNamedRow(form, name, plainLabel({}, id));
}

CountLabel* addCount(QFormLayout* form, const QString& name, const char* id) {
    return addNamedRow(form, name, new CountLabel(id));
}

void follow(Session& session, QObject* owner, Changes wanted, const std::function<void()>& refresh) {
    QObject::connect(&session, &Session::changed, owner, [wanted, refresh](Changes changes) {
        if (changes.testAnyFlags(wanted | Change::Case)) refresh();
    });
    QTimer::singleShot(0, owner, refresh);  // a widget with no parent yet would show as a window
}

void followSteps(Session& session, QObject* owner, Changes wanted, const std::function<void()>& refresh) {
    follow(session, owner, wanted | Change::Animation, refresh);
    QObject::connect(&session.playback(), &Playback::changed, owner, refresh);
}

QVBoxLayout* panelLayout(QWidget* panel) {
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    return layout;
}

const Theme& themeOf(const QWidget* widget) {
    return Theme::on(widget->palette().color(QPalette::Window));
}

}  // namespace mazestep
