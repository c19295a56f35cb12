import java.io.*;
import java.util.*;

public class Main {
    static int[] down = {-1, 0, 1, 0}, across = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        while (true) {
            StringTokenizer header = new StringTokenizer(in.readLine());
            int h = Integer.parseInt(header.nextToken()), w = Integer.parseInt(header.nextToken());
            long moves = Long.parseLong(header.nextToken());
            if (h == 0) break;
            char[][] grid = new char[h][];
            int r = 0, c = 0, d = 0;
            for (int i = 0; i < h; i++) {
                grid[i] = in.readLine().toCharArray();
                for (int j = 0; j < w; j++) {
                    int found = "NESW".indexOf(grid[i][j]);
                    if (found >= 0) { r = i; c = j; d = found; }
                }
            }
            Map<String, Integer> first = new HashMap<>();
            List<int[]> path = new ArrayList<>();
            String key;
            while (!first.containsKey(key = r + "," + c + "," + d)) {
                first.put(key, path.size());
                path.add(new int[] {r, c, d});
                while (true) {
                    int y = r + down[d], x = c + across[d];
                    if (y >= 0 && x >= 0 && y < h && x < w && grid[y][x] != '#') break;
                    d = (d + 1) % 4;
                }
                r += down[d];
                c += across[d];
            }
            int tail = first.get(key), period = path.size() - tail;
            int[] end = path.get((int) (moves < tail ? moves : tail + (moves - tail) % period));
            out.write((end[0] + 1) + " " + (end[1] + 1) + " " + "NESW".charAt(end[2]) + "\n");
        }
        out.flush();
    }
}
