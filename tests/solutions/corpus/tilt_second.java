import java.util.*;

public class Main {
    static int[] rowStep = {-1, 0, 1, 0};
    static int[] colStep = {0, 1, 0, -1};
    static char[] letters = {'U', 'R', 'D', 'L'};
    static char[][] board;

    static int roll(int cell, int dir) {
        int row = cell / 10, col = cell % 10;
        while (true) {
            char ahead = board[row + rowStep[dir]][col + colStep[dir]];
            if (ahead == 'O') return -1;
            if (ahead == '#') return row * 10 + col;
            row += rowStep[dir];
            col += colStep[dir];
        }
    }

    static String search(BitSet start) {
        Map<BitSet, String> paths = new HashMap<>();
        Queue<BitSet> queue = new ArrayDeque<>();
        paths.put(start, "");
        queue.add(start);
        while (!queue.isEmpty()) {
            BitSet balls = queue.poll();
            String path = paths.get(balls);
            if (balls.isEmpty()) return path;
            if (path.length() == 10) continue;
            for (int dir = 0; dir < 4; dir++) {
                BitSet moved = new BitSet();
                for (int cell = balls.nextSetBit(0); cell >= 0; cell = balls.nextSetBit(cell + 1)) {
                    int target = roll(cell, dir);
                    if (target != -1) moved.set(target);
                }
                if (!paths.containsKey(moved)) {
                    paths.put(moved, path + letters[dir]);
                    queue.add(moved);
                }
            }
        }
        return "XHAE";
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int tests = scanner.nextInt();
        for (int test = 0; test < tests; test++) {
            int rows = scanner.nextInt();
            int cols = scanner.nextInt();
            board = new char[rows][];
            BitSet start = new BitSet();
            for (int row = 0; row < rows; row++) {
                board[row] = scanner.next().toCharArray();
                for (int col = 0; col < cols; col++) {
                    if (board[row][col] == '.') start.set(row * 10 + col);
                }
            }
            System.out.println(search(start));
        }
    }
}
