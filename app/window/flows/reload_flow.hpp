#pragma once

#include <QObject>
#include <string_view>

#include "window/flows/save_flow.hpp"

namespace mazestep {

/// Follows the open file when another program changes it. A file that has gone bad leaves the cases as they
/// are, and they then count as unsaved.
class ReloadFlow : public QObject {
public:
    ReloadFlow(const FlowContext& context, const SaveFlow& saving);

    /// Takes the file as it is now, even if it looks cut short. Undo brings back what was open.
    void reload() { start(true); }

private:
    struct Request {
        Origin origin;
        MazeFile open;
        bool isUsersWish = false;
    };

    bool mustWait() const;
    void start(bool isUsersWish);
    Job::Delivery read(const Request& request, const std::stop_token& stop);
    Job::Delivery parse(const Request& request, std::string_view bytes, const std::stop_token& stop);
    void offer(const MazeFile& file, const FileVersion& version, bool isUsersWish);
    void reportLoss(const QString& what, const QString& excerpt = {});

    FlowContext context_;
    const SaveFlow& saving_;
    Job job_;
};

}  // namespace mazestep
