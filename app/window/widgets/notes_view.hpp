#pragma once

#include <QWidget>

#include "render/notes.hpp"
#include "session/session.hpp"

namespace mazestep {

/// The notes of the current step: pseudocode, a diagram and values.
class NotesView : public QWidget {
public:
    NotesView(Session& session, const char* id);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Notes notes() const;
    void refresh();
    /// Sets the height, and leaves the idea out if the panel would otherwise have to scroll.
    void fitPanel(Notes shown);

    Session& session_;
    bool showsIdea_ = true;
    QStringList fittedCode_;
    QSize fittedRoom_;
};

}  // namespace mazestep
