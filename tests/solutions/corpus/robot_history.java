import java.util.*;

public class Main {
    static final int[] rowStep = {-1, 0, 1, 0};
    static final int[] colStep = {0, 1, 0, -1};
    static final String compass = "NESW";
    static char[][] maze;

    static boolean blocked(int row, int col) {
        return row < 0 || col < 0 || row >= maze.length || col >= maze[0].length || maze[row][col] == '#';
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (true) {
            int height = input.nextInt();
            int width = input.nextInt();
            long moves = input.nextLong();
            if (height == 0) break;
            maze = new char[height][];
            int row = 0, col = 0, dir = 0;
            for (int line = 0; line < height; line++) {
                maze[line] = input.next().toCharArray();
                for (int place = 0; place < width; place++) {
                    if (compass.indexOf(maze[line][place]) >= 0) {
                        row = line;
                        col = place;
                        dir = compass.indexOf(maze[line][place]);
                    }
                }
            }
            Map<String, Integer> firstSeen = new HashMap<>();
            List<int[]> history = new ArrayList<>();
            int cycleStart;
            while (true) {
                String key = row + "," + col + "," + dir;
                if (firstSeen.containsKey(key)) {
                    cycleStart = firstSeen.get(key);
                    break;
                }
                firstSeen.put(key, history.size());
                history.add(new int[] {row, col, dir});
                while (blocked(row + rowStep[dir], col + colStep[dir])) dir = (dir + 1) % 4;
                row += rowStep[dir];
                col += colStep[dir];
            }
            int period = history.size() - cycleStart;
            long index = moves < cycleStart ? moves : cycleStart + (moves - cycleStart) % period;
            int[] last = history.get((int) index);
            System.out.println((last[0] + 1) + " " + (last[1] + 1) + " " + compass.charAt(last[2]));
        }
    }
}
