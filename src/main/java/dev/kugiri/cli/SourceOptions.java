package dev.kugiri.cli;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.corpus.Fields;
import dev.kugiri.corpus.FileFormat;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options that say where documents come from, for every command that reads some. */
public final class SourceOptions {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--index",
      paramLabel = "DIR",
      description = "A Lucene index, a Solr core, or a Solr home with shards. Repeatable.")
  private List<Path> indexes = new ArrayList<>();

  @Option(
      names = "--solr",
      paramLabel = "URL",
      converter = SolrUrl.class,
      description = "A core or collection, which is only read. " + SolrUrl.CREDENTIALS)
  private @Nullable SolrEndpoint solr;

  @Option(
      names = "--fq",
      paramLabel = "QUERY",
      description = "Read only what matches this filter query, with --solr. Repeatable.")
  private List<String> filters = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "PATH",
      description =
          "A .jsonl, .json, .csv, .tsv or .txt file, plain or .gz, or a folder of them."
              + " Repeatable.")
  private List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--field",
      paramLabel = "F",
      description = "A field with text, beside the title. Repeatable. Default: text.")
  private List<String> fields = new ArrayList<>();

  @Option(
      names = "--title-field",
      paramLabel = "F",
      description = "The field with a document's title, which is read too. Default: title.")
  private @Nullable String titleField;

  @Option(
      names = "--id-field",
      paramLabel = "F",
      description = "The field with a document's id. Default: Solr's unique key, id or _id.")
  private @Nullable String idField;

  @Option(
      names = "--input-format",
      paramLabel = "FORMAT",
      converter = FormatConverter.class,
      description =
          "json, csv, tsv, lines (a document a line) or text (a document a file)."
              + " Default: by the file's name.")
  private @Nullable FileFormat format;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = EncodingConverter.class,
      description = "The encoding of --input, such as Shift_JIS. Default: UTF-8.")
  private @Nullable Charset encoding;

  @Option(
      names = "--html",
      description = "The text is HTML: leave its tags out. With --input, read .html files too.")
  private boolean html;

  /** Whether the call names a source. */
  public boolean isGiven() {
    return kindsGiven() > 0;
  }

  /** The name of the core or collection of {@code --solr}; empty for any other source. */
  String collection() {
    return solr == null ? "" : solr.name();
  }

  private long kindsGiven() {
    return Stream.of(indexes, inputs).filter(given -> !given.isEmpty()).count()
        + (solr == null ? 0 : 1);
  }

  /** The source that the call names. It is a wrong call to name none, or two kinds. */
  public DocumentSource open() {
    if (kindsGiven() != 1) {
      throw wrongCall("Give one source of documents: --index DIR, --solr URL or --input PATH.");
    }
    if (inputs.isEmpty() && (format != null || encoding != null)) {
      throw wrongCall("--input-format and --encoding go with --input.");
    }
    if (solr == null && !filters.isEmpty()) {
      throw wrongCall("--fq goes with --solr.");
    }
    // A weight, as in maker^2, is for searching. It is taken, so that one list serves every
    // command.
    List<String> names =
        fields.stream().map(field -> field.replaceFirst("\\^[\\d.]+$", "")).toList();
    DocumentSource source = open(new Fields(names, idField, titleField, null));
    return html ? source.strippingHtml() : source;
  }

  private DocumentSource open(Fields chosen) {
    if (solr != null) {
      return DocumentSource.solr(solr, filters, chosen);
    }
    if (!indexes.isEmpty()) {
      return DocumentSource.index(indexes, chosen);
    }
    return DocumentSource.files(
        inputs, format, encoding == null ? StandardCharsets.UTF_8 : encoding, chosen);
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(
        command == null ? new CommandLine(this) : command.commandLine(), message);
  }

  /** Takes a format in any letter case, and jsonl for json. */
  static final class FormatConverter implements ITypeConverter<FileFormat> {
    @Override
    public FileFormat convert(String name) {
      try {
        return FileFormat.valueOf(name.toUpperCase(Locale.ROOT).replace("JSONL", "JSON"));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(name + " is not json, csv, tsv, lines or text");
      }
    }
  }

  /** Takes Shift_JIS to mean what Windows saves under that name, which has ① and ㈱ too. */
  static final class EncodingConverter implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        Charset named = Charset.forName(name.equalsIgnoreCase("cp932") ? "Shift_JIS" : name);
        return named.name().equals("Shift_JIS") ? Charset.forName("windows-31j") : named;
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            name + " is no encoding; try UTF-8, Shift_JIS, EUC-JP or UTF-16");
      }
    }
  }
}
