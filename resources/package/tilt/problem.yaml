name: Tilting Board
source: After Maze, Coder's High 2014
