#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <cstddef>

#include "export/choices.hpp"

namespace mazestep {

class PreviewView;

/// Lets the user choose what to export. It offers only choices that make sense together.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(QWidget* parent, const ExportChoices& choices, std::size_t caseNumber,
                 std::size_t caseCount);

    const ExportChoices& choices() const { return choices_; }
    void showPreview(const QImage& image);
    void showFailure(const QString& cause);

signals:
    /// The preview is out of date.
    void choicesChanged();

private:
    void readChoices();
    void showChoices();
    QString outcome() const;

    ExportChoices choices_;
    std::size_t caseCount_;
    QComboBox* format_;
    QComboBox* cases_;
    QComboBox* view_;
    QComboBox* backdrop_;
    QComboBox* theme_;
    QComboBox* paper_;
    QLineEdit* title_;
    QCheckBox* answers_;
    QLabel* outcome_;
    PreviewView* preview_;
    QTimer patience_;  ///< keeps a quick preview from flickering
};

}  // namespace mazestep
