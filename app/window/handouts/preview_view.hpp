#pragma once

#include <QImage>
#include <QString>
#include <QWidget>

namespace mazestep {

/// Shows a picture as large as fits, with a chequerboard wherever it is transparent.
class PreviewView : public QWidget {
public:
    PreviewView();

    void showImage(const QImage& image);
    /// Lays the words over the last picture, which no longer holds.
    void showWords(const QString& words);

    QSize sizeHint() const override { return {620, 440}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
    QImage fitted_;
    QString words_;
};

}  // namespace mazestep
