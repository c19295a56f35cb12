import java.util.*;

public class Main {
  // Headings 0 to 3 are N, E, S, W.
  static final String LETTERS = "NESW";
  static final int[] DOWN = {-1, 0, 1, 0};
  static final int[] RIGHT = {0, 1, 0, -1};
  static int height, width;
  static String[] grid;

  static boolean isFree(int row, int col) {
    return row >= 0 && row < height
        && col >= 0 && col < width
        && grid[row].charAt(col) != '#';
  }

  // A state is {row, col, dir}.
  static int[] solve(int row, int col, int dir, long L) {
    //@begin
    // The step of each state's first visit, or -1.
    int[] first = new int[height * width * 4];
    Arrays.fill(first, -1);
    List<int[]> path = new ArrayList<>();
    int step = 0;
    int key = (row * width + col) * 4 + dir;
    while (first[key] < 0) {
      first[key] = step;
      path.add(new int[] {row, col, dir});  //@record
      while (!isFree(row + DOWN[dir], col + RIGHT[dir]))
        dir = (dir + 1) % 4;
      row += DOWN[dir];
      col += RIGHT[dir];
      step++;
      key = (row * width + col) * 4 + dir;
    }
    int tail = first[key];  //@tail
    int period = step - tail;  //@period
    if (L < tail) {
      return path.get((int) L);  //@inTail
    }
    long rest = L - tail;  //@rest
    int offset = (int) (rest % period);  //@offset
    int folded = tail + offset;  //@folded
    return path.get(folded);  //@answer
    //@instead // Your part: return the state after L moves.
    //@instead return new int[] {row, col, dir};
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while ((height = in.nextInt()) > 0) {
      width = in.nextInt();
      long L = in.nextLong();
      grid = new String[height];
      int[] start = null;
      for (int row = 0; row < height; row++) {
        grid[row] = in.next();
        for (int col = 0; col < width; col++) {
          int dir = LETTERS.indexOf(grid[row].charAt(col));
          if (dir >= 0) start = new int[] {row, col, dir};
        }
      }
      int[] end = solve(start[0], start[1], start[2], L);
      System.out.println((end[0] + 1) + " " + (end[1] + 1)
          + " " + LETTERS.charAt(end[2]));
    }
  }
}
