import java.util.*;

public class Main {
    static int[] rowStep = {-1, 0, 1, 0};
    static int[] colStep = {0, 1, 0, -1};
    static String compass = "NESW";

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        while (true) {
            int height = scanner.nextInt();
            int width = scanner.nextInt();
            long moves = scanner.nextLong();
            if (height == 0) break;
            boolean[][] open = new boolean[height + 2][width + 2];
            int row = 0, col = 0, dir = 0;
            for (int line = 1; line <= height; line++) {
                String text = scanner.next();
                for (int place = 1; place <= width; place++) {
                    char symbol = text.charAt(place - 1);
                    open[line][place] = symbol != '#';
                    if (compass.indexOf(symbol) >= 0) {
                        row = line;
                        col = place;
                        dir = compass.indexOf(symbol);
                    }
                }
            }
            List<int[]> history = new ArrayList<>();
            Map<Integer, Integer> firstSeen = new HashMap<>();
            int[] answer;
            while (true) {
                int[] current = {row, col, dir};
                int time = history.size();
                if (time == moves) {
                    answer = current;
                    break;
                }
                int key = row * 10000 + col * 10 + dir;
                if (firstSeen.containsKey(key)) {
                    int start = firstSeen.get(key);
                    answer = history.get(start + (int) ((moves - start) % (time - start)));
                    break;
                }
                firstSeen.put(key, time);
                history.add(current);
                while (!open[row + rowStep[dir]][col + colStep[dir]]) {
                    dir = (dir + 1) % 4;
                }
                row += rowStep[dir];
                col += colStep[dir];
            }
            System.out.println(answer[0] + " " + answer[1] + " " + compass.charAt(answer[2]));
        }
    }
}
