package dev.kugiri.lucene.keys;

import java.util.Arrays;

/**
 * The old and variant forms of kanji. Each group is a common form, and then its others.
 *
 * @lucene.internal
 */
public final class KanjiVariants {
  /** OpenCC's pairs of new and old Japanese forms, grouped by the new form. See NOTICE. */
  private static final String OLD_FORMS =
      """
      䀋鹽 万萬 与與 両兩 並竝 乗乘 乱亂 亀龜 予豫 争爭 亘亙 亜亞 仏佛 仮假 会會 伝傳 体體 余餘
      併倂 侠俠 価價 値值 倶俱 倹儉 偽僞 兎兔 児兒 党黨 内內 円圓 写寫 凜凛 処處 刹剎 剣劍 剤劑
      剰剩 励勵 労勞 効效 勅敕 勧勸 勲勳 匀勻 区區 医醫 単單 即卽 却卻 厠廁 厳嚴 参參 双雙 収收
      叙敍敘 台臺 号號 呉吳 呪咒 唇脣 唖啞 営營 嘘噓 嘱囑 噛嚙 団團 囲圍 図圖 国國 圏圈 圧壓 堕墮
      塁壘 塡填 塩鹽 増增 壊壞 壌壤 壮壯 声聲 壱壹 売賣 変變 奥奧 奨奬獎 姉姊 姫姬 嬢孃 学學 宝寶
      実實 寛寬 寝寢 対對 寿壽 専專 将將 尭堯 尽盡 届屆 属屬 岳嶽 峡峽 峰峯 巌巖 巣巢 巻卷 帯帶
      帰歸 庁廳 広廣 庄莊 床牀 廃廢 弁辨辯瓣 弐貳 弥彌 弯彎 弾彈 当當 彦彥 径徑 従從 御禦 徳德 徴徵
      応應 恋戀 恒恆 恵惠 悦悅 悩惱 悪惡 惨慘 慎愼 懐懷 戦戰 戯戲 戸戶 戻戾 才纔 払拂 抜拔 択擇
      担擔 拝拜 拠據 拡擴 挙擧舉 挟挾 挿插 捜搜 掲揭 掴摑 掻搔 揺搖 摂攝 撃擊 撹攪 数數 斉齊 斎齋
      断斷 旧舊 昼晝 晃晄 晋晉 晩晚 暁曉 暦曆 曁暨 曽曾 条條 来來 枢樞 査查 栄榮 桜櫻 桝枡 桟棧
      桧檜 検檢 楡榆 楼樓 楽樂 概槪 様樣 槙槇 権權 横橫 欠缺 欧歐 歓歡 歩步 歯齒 歳歲 歴歷 残殘
      殴毆 殻殼 毎每 気氣 氷冰 汚污 没沒 沢澤 沪濾 浄淨 浅淺 浜濱 涙淚 涛濤 渇渴 済濟 渉涉 渋澁澀
      渓溪 温溫 湾灣 湿濕溼 満滿 溌潑 滝瀧 滞滯 潜潛 瀬瀨 灯燈 炉爐 点點 為爲 焔焰 焼燒 煙菸 犠犧
      状狀 独獨 狭狹 猟獵 猫貓 献獻 獣獸 瓶甁 産產 画畫 畳疊 畵畫 痩瘦 痴癡 痺痹 発發 皐皋 盗盜
      県縣 真眞 研硏 砕碎 砺礪 礼禮 祢禰 祷禱 禄祿 禅禪 秘祕 称稱 税稅 稜棱 稲稻 穂穗 穏穩 穣穰
      窃竊 竃竈 竜龍 粋粹 粛肅 粧妝 粽糉 糸絲 経經 絵繪 絶絕 継繼 続續 総總 緑綠 緒緖 縁緣 縄繩
      縦縱 繊纖 繋繫 繍繡 缶罐 群羣 翻飜 聡聰 聴聽 胆膽 脚腳 脱脫 脳腦 臓臟 舎舍 舖鋪 舗鋪 艶艷
      芦蘆 芸藝 茎莖 茘荔 荘莊 莱萊 萌萠 葱蔥 蒋蔣 蔵藏 薫薰 薬藥 虚虛 虫蟲 蚕蠶 蛍螢 蛮蠻 蝉蟬
      蝋蠟 衛衞 装裝 褒襃 覇霸 覚覺 覧覽 観觀 触觸 訳譯 証證 誉譽 説說 読讀 謡謠 譲讓 豊豐 賛贊
      贋贗 践踐 転轉 軽輕 輌輛 辞辭 辺邊 逓遞 連聯 遅遲 遥遙 郎郞 郷鄕鄉 酔醉 醗醱 醤醬 醸釀 釈釋
      鉄鐵 鉱鑛 銭錢 鋭銳 鋳鑄 錬鍊 録錄 鎮鎭 関關 閲閱 闘鬭鬥 陥陷 険險 随隨 隠隱 隣鄰 雑雜 霊靈
      静靜 頴穎 頼賴 顔顏 顕顯 餅餠 駅驛 駆驅 駈驅 騒騷 験驗 髄髓 髪髮 鬪鬥 鴎鷗 鶏鷄雞 鹸鹼 麦麥
      麹麴 麺麵麪 黄黃 黒黑 黙默 鼈鱉 齢齡
      """;

  /** Model-written: the forms that names are written with, and those that JIS has simplified. */
  private static final String OTHER_FORMS =
      """
      高髙 崎﨑嵜 辺邊邉 島嶋嶌 富冨 浜濱濵 斎齋斉齊 吉𠮷 館舘 柳栁 桑桒 国國圀 船舩 淵渕 磯礒 園薗
      野埜 村邨 涼凉 熙煕 杯盃 回囘 剥剝 頬頰 叱𠮟 籠篭 藪薮 鶯鴬 壺壷 賤賎 諫諌 頸頚 蠣蛎 灌潅 儘侭
      """;

  /** By kanji, the form that stands for its group; 0 for a kanji that is that form, or in none. */
  private static final int[] COMMON = read();

  private KanjiVariants() {}

  /** The form that stands for all the forms of this kanji. Any other character stays. */
  public static int common(int kanji) {
    return kanji < COMMON.length && COMMON[kanji] != 0 ? COMMON[kanji] : kanji;
  }

  /** Groups that share a kanji are one, and the later group says which form stands for it. */
  private static int[] read() {
    int[] forms = (OLD_FORMS + OTHER_FORMS).codePoints().toArray();
    int[] common = new int[Arrays.stream(forms).max().orElse(0) + 1];
    for (String group : (OLD_FORMS + OTHER_FORMS).strip().split("\\s+", -1)) {
      int first = group.codePointAt(0);
      group.codePoints().forEach(kanji -> common[kanji] = first);
      common[first] = 0;
    }
    for (int kanji : forms) {
      int form = common[kanji];
      common[kanji] = common[form] == 0 ? form : common[form];
    }
    return common;
  }
}
