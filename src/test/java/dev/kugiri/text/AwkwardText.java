package dev.kugiri.text;

import java.util.List;
import java.util.Random;

/** Random text that is dense in what the normaliser has rules for. */
public final class AwkwardText {
  private static final List<String> PIECES =
      List.of(
          ("東|京|都|部|分|𠮷|の|つ|か|は|ス|ケ|ト|ン|ｶ|ﾊ|ﾞ|ﾟ|゛|\u3099|\u0301|ー|ｰ|―|-|々|ゝ|ゞ|ヽ|a|Ｂ|e|1|２|.|,|。|、|・| |　|\n|\r"
                  + "|\r\n|\u200B|\u200D|\uFE0F|\uDB40\uDD00|\uD842|\uDFB7|🍣|🇯|🏽|㍿|ﷺ|①|™|ᄀ|ᅡ|ก|\u0E34|\0")
              .split("\\|"));

  private AwkwardText() {}

  /** A text of this many pieces. */
  public static String next(Random random, int pieces) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < pieces; i++) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }
}
