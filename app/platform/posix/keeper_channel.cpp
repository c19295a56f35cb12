#include "platform/posix/keeper_channel.hpp"

#include <sys/socket.h>

#include <cstring>

#include "platform/posix/calls.hpp"

namespace mazestep {
namespace {

/// It comes first, with the streams attached. The order's strings follow, each with a zero byte after it.
struct OrderHead {
    ProcessLimits limits;
    std::size_t argumentCount = 0;
    std::size_t textBytes = 0;
};

/// A message of one byte that carries three descriptors.
struct StreamsMessage {
    using Descriptors = std::array<int, 3>;

    StreamsMessage() {
        header.msg_iov = &part;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
        header.msg_controllen = CMSG_SPACE(sizeof(Descriptors));
    }
    StreamsMessage(const StreamsMessage&) = delete;
    StreamsMessage& operator=(const StreamsMessage&) = delete;

    char byte = 0;
    iovec part{.iov_base = &byte, .iov_len = 1};
    alignas(cmsghdr) std::array<char, 64> control{};
    msghdr header{};
};

void sendBytes(const NativeFile& channel, const void* start, std::size_t size) {
    for (const char* next = static_cast<const char*>(start); size > 0;) {
        const ssize_t count =
            checked(uninterrupted([&] { return send(descriptorOf(channel), next, size, MSG_NOSIGNAL); }));
        next += count;
        size -= static_cast<std::size_t>(count);
    }
}

void receiveBytes(const NativeFile& channel, void* start, std::size_t size) {
    for (char* next = static_cast<char*>(start); size > 0;) {
        const ssize_t count =
            checked(uninterrupted([&] { return recv(descriptorOf(channel), next, size, 0); }));
        if (count == 0) throw std::system_error(std::make_error_code(std::errc::broken_pipe));
        next += count;
        size -= static_cast<std::size_t>(count);
    }
}

}  // namespace

void sendOrder(const NativeFile& channel, const KeeperOrder& order) {
    StreamsMessage message;
    const StreamsMessage::Descriptors streams{descriptorOf(order.streams[0]), descriptorOf(order.streams[1]),
                                              descriptorOf(order.streams[2])};
    cmsghdr* attached = CMSG_FIRSTHDR(&message.header);
    attached->cmsg_level = SOL_SOCKET;
    attached->cmsg_type = SCM_RIGHTS;
    attached->cmsg_len = CMSG_LEN(sizeof streams);
    std::memcpy(CMSG_DATA(attached), streams.data(), sizeof streams);
    checked(uninterrupted([&] { return sendmsg(descriptorOf(channel), &message.header, MSG_NOSIGNAL); }));

    std::string text;
    const auto add = [&text](const std::string& part) { text.append(part, 0, part.find('\0')) += '\0'; };
    add(order.program);
    add(order.folder);
    for (const std::string& argument : order.arguments) add(argument);
    for (const std::string& variable : order.environment) add(variable);
    const OrderHead head{
        .limits = order.limits, .argumentCount = order.arguments.size(), .textBytes = text.size()};
    sendBytes(channel, &head, sizeof head);
    sendBytes(channel, text.data(), text.size());
}

std::optional<KeeperOrder> receiveOrder(const NativeFile& channel) {
    StreamsMessage message;
    if (uninterrupted([&] { return recvmsg(descriptorOf(channel), &message.header, 0); }) <= 0)
        return std::nullopt;
    const cmsghdr* attached = CMSG_FIRSTHDR(&message.header);
    StreamsMessage::Descriptors streams{};
    if (attached == nullptr || attached->cmsg_len != CMSG_LEN(sizeof streams)) return std::nullopt;
    std::memcpy(streams.data(), CMSG_DATA(attached), sizeof streams);

    KeeperOrder order;
    for (std::size_t index = 0; index < streams.size(); ++index)
        order.streams[index] = adoptPrivately(streams[index]);
    OrderHead head;
    receiveBytes(channel, &head, sizeof head);
    std::string text(head.textBytes, '\0');
    receiveBytes(channel, text.data(), text.size());

    std::size_t offset = 0;
    const auto next = [&] {
        std::string part = text.c_str() + offset;
        offset += part.size() + 1;
        return part;
    };
    order.limits = head.limits;
    order.program = next();
    order.folder = next();
    while (order.arguments.size() < head.argumentCount) order.arguments.push_back(next());
    while (offset < text.size()) order.environment.push_back(next());
    return order;
}

void sendReport(const NativeFile& channel, const KeeperReport& report) {
    sendBytes(channel, &report, sizeof report);
}

KeeperReport receiveReport(const NativeFile& channel) {
    KeeperReport report;
    receiveBytes(channel, &report, sizeof report);
    return report;
}

}  // namespace mazestep
