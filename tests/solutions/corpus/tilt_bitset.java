import java.io.*;
import java.util.*;

public class Main {
    static int rows, cols;
    static String cells;

    static BitSet tilt(BitSet balls, int step) {
        BitSet moved = new BitSet();
        for (int ball = balls.nextSetBit(0); ball >= 0; ball = balls.nextSetBit(ball + 1)) {
            int place = ball;
            while (cells.charAt(place + step) == '.') place += step;
            if (cells.charAt(place + step) != 'O') moved.set(place);
        }
        return moved;
    }

    static String search() {
        int[] steps = {-cols, cols, -1, 1};
        BitSet start = new BitSet();
        for (int place = 0; place < rows * cols; place++) {
            if (cells.charAt(place) == '.') start.set(place);
        }
        Map<BitSet, String> routes = new HashMap<>();
        Deque<BitSet> queue = new ArrayDeque<>();
        routes.put(start, "");
        queue.add(start);
        while (!queue.isEmpty()) {
            BitSet balls = queue.poll();
            String route = routes.get(balls);
            if (balls.isEmpty()) return route;
            if (route.length() == 10) continue;
            for (int dir = 0; dir < 4; dir++) {
                BitSet moved = tilt(balls, steps[dir]);
                if (routes.containsKey(moved)) continue;
                routes.put(moved, route + "UDLR".charAt(dir));
                queue.add(moved);
            }
        }
        return "XHAE";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(reader.readLine().trim());
        PrintWriter writer = new PrintWriter(System.out);
        for (int test = 0; test < tests; test++) {
            StringTokenizer sizes = new StringTokenizer(reader.readLine());
            rows = Integer.parseInt(sizes.nextToken());
            cols = Integer.parseInt(sizes.nextToken());
            cells = "";
            for (int row = 0; row < rows; row++) cells += reader.readLine().trim();
            writer.println(search());
        }
        writer.flush();
    }
}
