import java.util.*;

public class Main {
    static int[] down = {0, 0, -1, 1}, across = {-1, 1, 0, 0};
    static char[][] board;
    static Map<Long, String> paths = new HashMap<>();

    static long bit(int r, int c) {
        return 1L << ((r - 1) * 8 + c - 1);
    }

    static long tilted(long balls, int d) {
        long after = 0;
        for (int i = 0; i < 64; i++) {
            if ((balls >>> i & 1) == 0) continue;
            int r = i / 8 + 1, c = i % 8 + 1;
            while (board[r + down[d]][c + across[d]] == '.') {
                r += down[d];
                c += across[d];
            }
            if (board[r + down[d]][c + across[d]] != 'O') after |= bit(r, c);
        }
        return after;
    }

    static String solve(long start) {
        paths.clear();
        paths.put(start, "");
        Deque<Long> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            long balls = waiting.pollFirst();
            String path = paths.get(balls);
            if (path.length() > 10) continue;
            if (balls == 0) return path;
            for (int d = 0; d < 4; d++) {
                long after = tilted(balls, d);
                if (paths.putIfAbsent(after, path + "LRUD".charAt(d)) == null) waiting.add(after);
            }
        }
        return "XHAE";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt(), m = in.nextInt();
            board = new char[n][];
            long start = 0;
            for (int r = 0; r < n; r++) {
                board[r] = in.next().toCharArray();
                for (int c = 0; c < m; c++)
                    if (board[r][c] == '.') start |= bit(r, c);
            }
            System.out.println(solve(start));
        }
    }
}
