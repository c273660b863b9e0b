package dev.kugiri.bench;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Beta;

/**
 * An infinite relational model (Kemp, Tenenbaum, Griffiths, Yamada and Ueda 2006) of a table of
 * facets by words. A Chinese restaurant process partitions the rows and another the columns, and
 * each block has its own chance, with a beta prior, of a true cell. The sampler is collapsed Gibbs.
 */
final class InfiniteRelationalModel {
  private static final double LINK_PRIOR = 0.1;
  private static final int SWEEPS = 25;
  private static final int FIRST_COLUMN_BLOCKS = 40;

  /** The block of each row, and of each column. */
  final int[] rows;

  final int[] columns;

  InfiniteRelationalModel(boolean[][] table, double concentration, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    boolean[][] transposed = new boolean[table[0].length][table.length];
    for (int r = 0; r < table.length; r++) {
      for (int c = 0; c < transposed.length; c++) {
        transposed[c][r] = table[r][c];
      }
    }
    rows = IntStream.range(0, table.length).toArray();
    columns =
        random
            .ints(transposed.length, 0, Math.min(transposed.length, FIRST_COLUMN_BLOCKS))
            .toArray();
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      sweep(transposed, columns, rows, concentration, random);
      sweep(table, rows, columns, concentration, random);
    }
  }

  /** Redraws each line's block by the Gumbel-max trick, with the other side's blocks held still. */
  private static void sweep(
      boolean[][] lines, int[] own, int[] other, double concentration, SplittableRandom random) {
    int[] widths = new int[Arrays.stream(other).max().orElse(0) + 1];
    Arrays.stream(other).forEach(block -> widths[block]++);
    int[][] ofLine = new int[lines.length][widths.length];
    int[][] ofBlock = new int[lines.length][widths.length];
    int[] sizes = new int[lines.length];
    for (int i = 0; i < lines.length; i++) {
      for (int j = 0; j < other.length; j++) {
        ofLine[i][other[j]] += lines[i][j] ? 1 : 0;
      }
      move(ofLine[i], ofBlock[own[i]], 1);
      sizes[own[i]]++;
    }
    for (int i = 0; i < lines.length; i++) {
      move(ofLine[i], ofBlock[own[i]], -1);
      sizes[own[i]]--;
      int unused = IntStream.range(0, sizes.length).filter(b -> sizes[b] == 0).min().orElseThrow();
      double most = Double.NEGATIVE_INFINITY;
      for (int b = 0; b < sizes.length; b++) {
        if (sizes[b] == 0 && b != unused) {
          continue;
        }
        double key =
            Math.log(b == unused ? concentration : sizes[b])
                - Math.log(-Math.log(random.nextDouble()));
        for (int h = 0; h < widths.length; h++) {
          key +=
              logBlock(ofBlock[b][h] + ofLine[i][h], (sizes[b] + 1) * widths[h])
                  - logBlock(ofBlock[b][h], sizes[b] * widths[h]);
        }
        own[i] = key > most ? b : own[i];
        most = Math.max(key, most);
      }
      move(ofLine[i], ofBlock[own[i]], 1);
      sizes[own[i]]++;
    }
  }

  private static void move(int[] line, int[] block, int sign) {
    Arrays.setAll(block, h -> block[h] + sign * line[h]);
  }

  private static double logBlock(int links, int cells) {
    return Beta.logBeta(LINK_PRIOR + links, LINK_PRIOR + cells - links);
  }
}
