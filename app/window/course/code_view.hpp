#pragma once

#include <QLabel>
#include <QPlainTextEdit>
#include <optional>

#include "session/session.hpp"

namespace mazestep {

/// The model solution, with the current line marked and the values of its variables under it.
class CodeView : public QWidget {
public:
    explicit CodeView(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void mark(std::optional<std::size_t> line);

    Session& session_;
    QPlainTextEdit* listing_;
    QLabel* values_;
    const ModelSolution* shown_ = nullptr;
};

}  // namespace mazestep
