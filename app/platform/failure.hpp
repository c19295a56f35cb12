#pragma once

#include <stdexcept>
#include <utility>

#include "mazestep/message.hpp"

namespace mazestep {

/// Something the user can put right: a bad argument, a file that cannot be read or written.
class Failure : public std::runtime_error {
public:
    Failure(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}
    explicit Failure(const std::string& text) : Failure(Message{"%1", {text}}) {}
    const Message& message() const { return message_; }

private:
    Message message_;
};

}  // namespace mazestep
