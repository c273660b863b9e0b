package dev.kugiri.train.linear;

import dev.kugiri.task.Workers;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;

/**
 * The leading part of a sparse matrix's singular value decomposition A ≈ U·Σ·Vᵀ, by randomised
 * subspace iteration (Halko, Martinsson and Tropp 2011). The same matrix and seed give the same
 * bits on any number of threads.
 *
 * <p>With w = rank + 10, time is in proportion to cells · w + (rows + columns) · w², and memory to
 * (rows + columns) · w.
 *
 * @lucene.internal
 */
public final class TruncatedSvd {
  /** Directions that are carried beyond the rank, so that the last wanted ones converge too. */
  private static final int OVERSAMPLING = 10;

  /** Text has a flat spectrum, which needs more than the usual one or two. */
  private static final int POWER_ITERATIONS = 4;

  /** A direction whose eigenvalue is below this share of the largest is rounding noise. */
  private static final double NOISE = 1e-11;

  /** The same for a squared singular value, whose matrix is summed from floats directly. */
  private static final double NEGLIGIBLE = 1e-6;

  private final int rank;
  private final float[][] rowVectors;
  private final float[][] columnVectors;

  private TruncatedSvd(int rank, float[][] rowVectors, float[][] columnVectors) {
    this.rank = rank;
    this.rowVectors = rowVectors;
    this.columnVectors = columnVectors;
  }

  /** The decomposition to this rank, or to the matrix's own if that is lower. */
  public static TruncatedSvd of(SparseMatrix matrix, int rank, long seed, Workers workers) {
    SparseMatrix transpose = matrix.transpose();
    int width = Math.min(rank + OVERSAMPLING, Math.min(matrix.rows(), matrix.columns()));
    float[][] basis = random(matrix.rows(), width, seed);
    for (int i = 0; i < POWER_ITERATIONS; i++) {
      float[][] image = matrix.times(transpose.times(basis, width, workers), width, workers);
      Whitening whitening = Whitening.of(product(image, image, width), width, NOISE);
      basis = whitening.apply(image, workers);
      width = whitening.roots.length;
    }
    // With Q the basis and Z = AᵀQ, the eigenvectors W of ZᵀZ = QᵀAZ give V = Z·W·Σ⁻¹.
    float[][] projected = transpose.times(basis, width, workers);
    double[][] gram = product(basis, matrix.times(projected, width, workers), width);
    Whitening whitening = Whitening.of(gram, rank, NEGLIGIBLE);
    float[][] columnVectors = whitening.apply(projected, workers);
    float[][] rowVectors = matrix.times(columnVectors, whitening.roots.length, workers);
    return new TruncatedSvd(whitening.roots.length, rowVectors, columnVectors);
  }

  /** The number of dimensions, which is 0 for a matrix of zeros. */
  public int rank() {
    return rank;
  }

  /** A·V = U·Σ: each row of the matrix in the reduced space. The arrays are not copied. */
  public float[][] rowVectors() {
    return rowVectors;
  }

  /**
   * V: for each column of the matrix, what a 1 there adds to a row's vector. The arrays are not
   * copied.
   */
  public float[][] columnVectors() {
    return columnVectors;
  }

  private static float[][] random(int rows, int width, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[][] matrix = new float[rows][width];
    for (float[] row : matrix) {
      for (int i = 0; i < width; i++) {
        row[i] = (float) random.nextDouble(-1, 1);
      }
    }
    return matrix;
  }

  /** XᵀY, which the caller knows to be symmetric. */
  private static double[][] product(float[][] x, float[][] y, int width) {
    double[][] product = new double[width][width];
    double[] wide = new double[width];
    for (int r = 0; r < x.length; r++) {
      for (int j = 0; j < width; j++) {
        wide[j] = y[r][j];
      }
      for (int i = 0; i < width; i++) {
        double factor = x[r][i];
        double[] sums = product[i];
        for (int j = 0; j <= i; j++) {
          sums[j] += factor * wide[j];
        }
      }
    }
    for (int i = 0; i < width; i++) {
      for (int j = 0; j < i; j++) {
        product[j][i] = product[i][j];
      }
    }
    return product;
  }

  /** W·Λ^(−½) for the leading eigenpairs of XᵀX, which makes the columns of X orthonormal. */
  private static final class Whitening {
    /** The square roots of the eigenvalues, descending. */
    final double[] roots;

    private final float[][] transform;

    private Whitening(double[] roots, float[][] transform) {
      this.roots = roots;
      this.transform = transform;
    }

    static Whitening of(double[][] gram, int most, double leastShare) {
      if (gram.length == 0) {
        return new Whitening(new double[0], new float[0][]);
      }
      EigenDecomposition eigen = new EigenDecomposition(new Array2DRowRealMatrix(gram, false));
      double least = Math.max(0, leastShare * eigen.getRealEigenvalue(0));
      double[] roots =
          Arrays.stream(eigen.getRealEigenvalues())
              .filter(value -> value > least)
              .limit(most)
              .map(Math::sqrt)
              .toArray();
      float[][] transform = new float[gram.length][roots.length];
      for (int j = 0; j < roots.length; j++) {
        double[] vector = eigen.getEigenvector(j).toArray();
        for (int i = 0; i < gram.length; i++) {
          transform[i][j] = (float) (vector[i] / roots[j]);
        }
      }
      return new Whitening(roots, transform);
    }

    float[][] apply(float[][] x, Workers workers) {
      return workers
          .<float[]>mapInBatches(x.length, () -> r -> apply(x[r]))
          .toArray(float[][]::new);
    }

    private float[] apply(float[] row) {
      float[] sum = new float[roots.length];
      for (int i = 0; i < row.length; i++) {
        Vectors.addScaled(sum, row[i], transform[i]);
      }
      return sum;
    }
  }
}
