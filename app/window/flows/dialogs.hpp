// None of these runs an event loop of its own: the answer comes by callback, or never if it is cancelled.
#pragma once

#include <QMessageBox>
#include <QString>
#include <functional>
#include <vector>

namespace mazestep {

/// Shows a dialog no larger than the screen, and deletes it when it closes.
void openOnce(QDialog* dialog);

struct Choice {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> then;
};

/// The first choice is the default. A Cancel button is added unless one has the reject role.
void askChoice(QWidget* parent, const QString& question, const QString& detail,
               const std::vector<Choice>& choices);

/// OK is enabled only while `isValid` accepts the text.
void askText(QWidget* parent, const QString& title, const QString& prompt, const QString& initial,
             const std::function<bool(const QString&)>& isValid,
             const std::function<void(const QString&)>& then);

using PathTaker = std::function<void(const QString& path)>;

void askFileToOpen(QWidget* parent, const QString& title, const QString& folder, const PathTaker& then);

void askFolder(QWidget* parent, const QString& title, const QString& folder, const PathTaker& then);

/// `suffix` is added to a name that has none.
void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& suffix,
                   const PathTaker& then);

/// `html` is the program's own text, never a user's.
void showPage(QWidget* parent, const QString& title, const QString& html);

}  // namespace mazestep
