// A program that behaves, or misbehaves, as its first argument says. Tests run it in place of a shell's
// tools, which Windows lacks.
#include <chrono>
#include <cstdlib>
#include <thread>
#include <vector>

#include "platform/file_lock.hpp"
#include "platform/input_file.hpp"
#include "platform/interrupts.hpp"
#include "platform/output_file.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/terminal.hpp"

namespace mazestep {
namespace {

using Words = std::vector<std::string>;

void sleepUntil(const std::stop_token& stop) {
    while (!stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

void fillMemory(std::size_t mebibytes) {
    std::vector<char> block(mebibytes << 20);
    for (std::size_t offset = 0; offset < block.size(); offset += 4096)
        static_cast<volatile char&>(block[offset]) = 1;
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
}

void describeSurroundings(const Words& words) {
    const InputFile input("-", InputFile::Access::Map);
    const char* value = std::getenv("PUPPET_VALUE");
    std::string text = input.stamp().isRegular() ? "file|" : "stream|";
    text.append(input.bytes()).append("|").append(value == nullptr ? "" : value).append("|");
    text += fromPath(std::filesystem::current_path().filename());
    for (std::size_t index = 2; index < words.size(); ++index) text += "|" + words[index];
    writeFile("-", text);
}

/// The lock shows a test for how long this process lives.
void holdLock(const std::string& path) {
    const std::unique_ptr<FileLock> lock = FileLock::tryToTake(path);
    if (lock) writeFile(path + ".taken", "");
    sleepUntil({});
}

void finishOnInterrupt(const std::string& path) {
    const InterruptWatch interrupts;
    writeFile(path, "waiting");
    sleepUntil(interrupts.token());
    writeFile(path, "finished");
}

int act(const Words& words) {
    const std::string& role = words.at(1);
    if (role == "exit" && words.size() > 3) writeToErrors(words[3] + "\n");
    if (role == "exit") return std::stoi(words.at(2));
    for (std::size_t index = 2; role == "say" && index < words.size(); ++index)
        writeFile("-", words[index] + "|");
    if (role == "describe") describeSurroundings(words);
    if (role == "fill") fillMemory(std::stoul(words.at(2)));
    if (role == "hold") holdLock(words.at(2));
    if (role == "finish") finishOnInterrupt(words.at(2));
    if (role == "run") runProcess({.command = {words.begin() + 2, words.end()}});
    if (role == "chatter")
        for (int line = 1; line <= 5000; ++line) writeToErrors("line " + std::to_string(line) + "\n");
    while (role == "flood") writeFile("-", std::string(4096, 'x'));
    if (role == "sleep") sleepUntil({});
    if (role == "touch") writeFile(words.at(2), "");
    for (volatile bool spins = role == "spin"; spins;) {
    }
    endIfInterrupted();
    return 0;
}

}  // namespace
}  // namespace mazestep

int main(int argc, char** argv) {
    return mazestep::act({argv, argv + argc});
}
