name: Right-Turning Robot
source: After Infinity Maze, JAG Practice Contest for ICPC Asia Regional 2011
