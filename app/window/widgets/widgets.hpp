// Small pieces that the panels are built from.
#pragma once

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>
#include <functional>

#include "render/theme.hpp"
#include "session/session.hpp"
#include "window/widgets/count_label.hpp"

namespace mazestep {

/// It wraps, and never reads its text as markup. `id` is its object name.
QLabel* plainLabel(const QString& text = {}, const char* id = "");
QLabel* faintLabel(const QString& text = {}, const char* id = "");
QLabel* headingLabel(const QString& text);
/// An answer is large, and can be selected.
QLabel* answerLabel(const char* id);

/// Shows the label only if there is text.
void showText(QLabel* label, const QString& text);

/// Buttons take the focus only by Tab, so that a click leaves the keys with the board.
QPushButton* pushButton(const QString& text, const char* id, const std::function<void()>& onClick);
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QLineEdit* textField(const QString& name, const char* id);
/// Leaves the text alone while the user is typing in it.
void showUnlessTyping(QLineEdit* field, const QString& text);

/// Returns the fixed font in a size that goes with this one.
QFont fixedFontLike(const QFont& font);
/// Returns a box of a few lines for a program's text, in a fixed font and with no wrapping.
QPlainTextEdit* codeBox(const QString& name, const char* id);
/// Sets the text only if it differs, which keeps the scrolling, and sends no signal.
void showOnce(QPlainTextEdit* box, const QString& text);
/// It reports a value only once that is typed in full. Enter hands the focus to `next`, if there is one.
QSpinBox* numberBox(const QString& name, const char* id, int least, int most, QWidget* next);

/// A form for rows of a name and a value.
QFormLayout* factForm(QWidget* parent);
QLabel* addFact(QFormLayout* form, const QString& name, const char* id);
CountLabel* addCount(QFormLayout* form, const QString& name, const char* id);

/// The layout of a side panel.
QVBoxLayout* panelLayout(QWidget* panel);

/// Calls `refresh` once `owner` has its parent, and then at each new case and each wanted change.
void follow(Session& session, QObject* owner, Changes wanted, const std::function<void()>& refresh);
/// Like follow(), but it also calls `refresh` at each new animation and each step.
void followSteps(Session& session, QObject* owner, Changes wanted, const std::function<void()>& refresh);

const Theme& themeOf(const QWidget* widget);

}  // namespace mazestep
