#pragma once

#include <stdexcept>
#include <string>
#include <system_error>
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

/// What the system said, such as "Permission denied", for use in a message.
std::string causeOf(const std::system_error& error);

}  // namespace mazestep
