import java.util.*;

public class Main {
  // Tilts 0 to 3 are L, R, U, D. The cell of a
  // ball is one number: row * 10 + col.
  static final String LETTERS = "LRUD";
  static final int[] STEPS = {-1, 1, -10, 10};
  static char[] grid = new char[100];

  // Returns the balls that are left after one tilt.
  static Set<Integer> roll(Set<Integer> balls, int tilt) {
    //@begin
    Set<Integer> after = new HashSet<>();
    for (int cell : balls) {
      while (grid[cell + STEPS[tilt]] == '.')
        cell += STEPS[tilt];
      if (grid[cell + STEPS[tilt]] != 'O')
        after.add(cell);
    }
    return after;
    //@instead // Your part: roll each ball to a wall or the hole.
    //@instead return balls;
  }

  static String solve(Set<Integer> start) {
    //@begin
    // The sequence that first left each set.
    Map<Set<Integer>, String> seen = new HashMap<>();
    Queue<Set<Integer>> waiting = new ArrayDeque<>();
    seen.put(start, "");
    waiting.add(start);  //@start
    while (!waiting.isEmpty()) {
      Set<Integer> balls = waiting.remove();
      String path = seen.get(balls);  //@take
      if (path.length() == 10) continue;
      for (int tilt = 0; tilt < 4; tilt++) {
        Set<Integer> after = roll(balls, tilt);
        String longer = path + LETTERS.charAt(tilt);
        if (after.isEmpty()) return longer;  //@found
        if (seen.containsKey(after)) continue;  //@skip
        seen.put(after, longer);
        waiting.add(after);  //@add
      }
    }
    //@instead // Your part: find at most 10 tilts that leave no ball.
    return "XHAE";  //@giveUp
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      int height = in.nextInt(), width = in.nextInt();
      Set<Integer> start = new HashSet<>();
      for (int row = 0; row < height; row++) {
        String line = in.next();
        for (int col = 0; col < width; col++) {
          int cell = row * 10 + col;
          grid[cell] = line.charAt(col);
          if (grid[cell] == '.') start.add(cell);
        }
      }
      System.out.println(solve(start));
    }
  }
}
