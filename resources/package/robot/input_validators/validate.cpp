// Exits with 42 if standard input is a legal file of robot mazes, and otherwise with 43 and the cause.
#include <cstdlib>
#include <iostream>
#include <regex>
#include <string>
#include <vector>

namespace {

int lineNumber = 0;

void require(bool holds, const char* rule) {
    if (holds) return;
    std::cerr << "line " << lineNumber << ": " << rule << '\n';
    std::exit(43);
}

std::string nextLine() {
    std::string line;
    ++lineNumber;
    require(std::getline(std::cin, line) && !std::cin.eof(), "a line that ends with LF is due here");
    require(line.size() <= 100, "the line is too long");
    return line;
}

void readMaze(std::size_t height, std::size_t width) {
    std::vector<std::string> rows;
    std::size_t robotRow = height;
    std::size_t robotColumn = 0;
    while (rows.size() < height) {
        const std::string row = nextLine();
        require(row.size() == width, "a row must have W cells");
        require(row.find_first_not_of(".#NESW") == std::string::npos, "a cell must be one of .#NESW");
        for (std::size_t column = 0; column < width; ++column) {
            if (row[column] == '.' || row[column] == '#') continue;
            require(robotRow == height, "a maze must have only one robot");
            robotRow = rows.size();
            robotColumn = column;
        }
        rows.push_back(row);
    }
    require(robotRow < height, "a maze must have a robot");
    // One before 0 wraps round to a large number, which is outside too.
    const auto isFree = [&](std::size_t row, std::size_t column) {
        return row < height && column < width && rows[row][column] == '.';
    };
    require(isFree(robotRow - 1, robotColumn) || isFree(robotRow + 1, robotColumn) ||
                isFree(robotRow, robotColumn - 1) || isFree(robotRow, robotColumn + 1),
            "the robot must have a free neighbour");
}

}  // namespace

int main() {
    const std::regex header("([1-9][0-9]?|100) ([1-9][0-9]?|100) ([1-9][0-9]{0,17}|10{18})");
    for (std::string line = nextLine(); line != "0 0 0"; line = nextLine()) {
        std::smatch numbers;
        require(std::regex_match(line, numbers, header),
                "H W L is due here, with H and W from 1 to 100 and L from 1 to 10^18, or 0 0 0");
        readMaze(std::stoul(numbers[1]), std::stoul(numbers[2]));
    }
    require(std::cin.peek() == EOF, "the file must end here");
    return 42;
}
