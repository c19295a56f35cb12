// Neither its package nor its public class matches the file, and it recurses once a move: "public class Main {".
package contest.day1;

import java.util.Scanner;

class Maze {
    static final int[] DOWN = {-1, 0, 1, 0};
    static final int[] ACROSS = {0, 1, 0, -1};
    String[] rows;
    long[][][] movesLeftAt;

    boolean isFree(int row, int column) {
        return row >= 0 && column >= 0 && row < rows.length && column < rows[0].length()
            && rows[row].charAt(column) != '#';
    }

    String walk(int row, int column, int heading, long left) {
        long before = movesLeftAt[row][column][heading];
        if (before != 0) left %= before - left;
        if (left == 0) return (row + 1) + " " + (column + 1) + " " + "NESW".charAt(heading);
        movesLeftAt[row][column][heading] = left;
        while (!isFree(row + DOWN[heading], column + ACROSS[heading])) heading = (heading + 1) % 4;
        return walk(row + DOWN[heading], column + ACROSS[heading], heading, left - 1);
    }
}

public final class InfinityMaze {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int height; (height = in.nextInt()) > 0;) {
            Maze maze = new Maze();
            maze.rows = new String[height];
            maze.movesLeftAt = new long[height][in.nextInt()][4];
            long moves = in.nextLong();
            for (int row = 0; row < height; ++row) maze.rows[row] = in.next();
            for (int row = 0; row < height; ++row)
                for (int heading = 0; heading < 4; ++heading) {
                    int column = maze.rows[row].indexOf("NESW".charAt(heading));
                    if (column >= 0) System.out.println(maze.walk(row, column, heading, moves));
                }
        }
    }
}
