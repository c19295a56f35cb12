#pragma once

#include <sys/types.h>

#include <memory>

#include "platform/native_file.hpp"

namespace mazestep {

/// Our side of one keeper process, which keeper_channel.hpp explains.
class Keeper {
public:
    /// An idle keeper, or a new one. Throws std::system_error.
    static std::unique_ptr<Keeper> take();
    /// Keeps it for the next run, since starting one costs more than a small program does.
    static void giveBack(std::unique_ptr<Keeper> keeper);

    Keeper();
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    /// Hangs up, and waits until the keeper and its program are gone.
    ~Keeper();

    const NativeFile& channel() const { return channel_; }
    /// Makes the keeper end its program and report. It takes no order after that.
    void hangUp();
    bool hasHungUp() const { return hasHungUp_; }

private:
    NativeFile channel_;
    pid_t process_ = 0;
    bool hasHungUp_ = false;
};

}  // namespace mazestep
