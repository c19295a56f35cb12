#pragma once

#include <QByteArray>
#include <QString>
#include <vector>

namespace mazestep {

struct Example {
    QString title;
    QByteArray text;
};

std::vector<Example> examples();

}  // namespace mazestep
