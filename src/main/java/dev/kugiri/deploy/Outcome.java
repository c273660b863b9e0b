package dev.kugiri.deploy;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How far a run got and what it found, as {@code --json} prints it. */
@JsonAutoDetect(fieldVisibility = Visibility.ANY)
public final class Outcome {
  /** How a run ends. */
  enum Result {
    DEPLOYED,
    ROLLED_BACK,
    PLANNED,
    NEEDS_RESTART,
    NEEDS_INSTALL,
    NEEDS_REVIEW,
    FAILED;

    @JsonValue
    String key() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  Result result = Result.FAILED;

  /** The last thing that the operator is told. */
  String message = "";

  /** The folder of the model that is or was to be rolled out. */
  @Nullable String model;

  List<String> fields = List.of();
  Map<String, String> files = Map.of();

  /** What the gate found. */
  List<String> findings = List.of();

  final List<String> warnings = new ArrayList<>();
  long documents;

  /** An outcome of a run that has not begun. */
  public Outcome() {}
}
