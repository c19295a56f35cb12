#pragma once

#include <QObject>

#include "window/flows/flow_context.hpp"

namespace mazestep {

class OpenFlow;

/// Takes the user's program and options, and starts the checker. Each way of running also enters Judge mode.
class JudgeFlow : public QObject {
    Q_OBJECT
public:
    /// The options that are typed. Each is read when a run starts, and an empty one means the default.
    struct Fields {
        QString timeout;
        QString memory;
        QString seed;
        bool areUnfolded = false;
    };

    JudgeFlow(const FlowContext& context, OpenFlow& opening);

    Fields& fields() { return fields_; }
    /// Enters Judge mode, with the focus in the program's field.
    void open();
    void setProgram(const QString& text);
    /// Makes the file the program to test, or the folder the class, and runs nothing.
    void useSource(const QString& path);
    /// Asks where to save the starter for the open puzzle, and makes it the program to test.
    void saveStarter();
    void browseForSource();
    void browseForClass();
    /// Asks for a folder of tests for the class, or goes back to the built-in ones.
    void switchTests();
    void saveCsv();
    void browseForOutput();

    void judge() { start(&Checker::judge); }
    void runOnOpenCases() { start(&Checker::run); }
    void findFailure() { start(&Checker::findFailure); }
    void searchLonger() { start(&Checker::searchLonger); }
    /// Starts the run that had to wait for a program to be typed, or else judges.
    void confirmProgram() { start(waiting_ != nullptr ? waiting_ : &Checker::judge); }
    void copyFailingInput();

signals:
    void programChanged();
    void wantsProgram();
    /// A run or an opened output is about to replace any pasted output. The keys can go back to the board.
    void started();

private:
    using Start = void (Checker::*)();

    Checker& checker() const { return context_.session.checker(); }
    ClassChecker& classChecker() const { return context_.session.classChecker(); }
    void start(Start run);
    /// Returns what is wrong with the fields, or an empty string once the checker has their values.
    QString readFields();

    FlowContext context_;
    Fields fields_;
    Start waiting_ = nullptr;
};

}  // namespace mazestep
