package dev.kugiri.task;

/** Where a trainer says how far it is. The trainers themselves print nothing. */
public interface Progress {
  /** Says nothing. */
  Progress SILENT =
      new Progress() {
        @Override
        public Stage begin(String name, long steps) {
          return () -> {};
        }

        @Override
        public void note(String message) {}
      };

  /** The steps of a stage that cannot count them beforehand. */
  long UNKNOWN = -1;

  /** Starts a stage of at most this many steps of about equal cost. */
  Stage begin(String name, long steps);

  /** Tells the operator something that they should know, in one line. */
  void note(String message);

  /** One stage of the work. It may be closed before its last step. */
  interface Stage extends AutoCloseable {
    /** One more step is done. */
    void step();

    @Override
    default void close() {}
  }
}
