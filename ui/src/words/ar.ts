/** Written without vowel marks, but for the tanwin before an alif: WebKitGTK draws them in the wrong place. */
import type { AppError, Hop, Notice, Reason, ResultKind, ResultView } from "../bindings";
import type { Words } from "./en";
import { arabicCount as count, digits as n, isolate, ltr, percent, type Who } from "./format";

/** As the object of a verb or a preposition. */
const points = (worth: number): string => count(worth, "نقطة واحدة", "نقطتين", "نقاط", "نقطة");
/** "With" that many points. The letter joins a word, and is stretched before a numeral. */
const withPoints = (worth: number): string => (worth === 1 || worth === 2 ? "ب" : "بـ") + points(worth);
const checkers = (total: number): string => count(total, "حجر واحد", "حجران", "أحجار", "حجرًا", "حجر");
const named = (who: Who): string => isolate(who.name);
const did = (who: Who, you: string, other: string): string => (who.you ? you : `${other} ${named(who)}`);
const place = (point: number): string => (point === 25 ? "الحاجز" : point === 0 ? "الخارج" : n(point));

const KINDS: Record<ResultKind, string> = {
  single: "لعبة عادية",
  gammon: "غامون",
  backgammon: "باكغامون",
  mars: "مارس",
  margin: "بالفارق",
  draw: "تعادل",
};

const CALLS = [
  ["هبيك"],
  ["يك دو", "دوبارة"],
  ["سي يك", "سباي دو", "دوسة"],
  ["جهار يك", "جهار دو", "جهار سي", "درجي"],
  ["بنج يك", "بنج دو", "بنج سي", "جهار بنج", "دبش"],
  ["شيش يك", "شيش دو", "شيش سي", "شيش جهار", "شيش بيش", "دوشيش"],
];

function reason(why: Reason): string {
  switch (why.code) {
    case "no_such_die":
      return "النرد لا يبلغ هذه الخانة";
    case "no_checker":
      return "لا حجر لك هنا";
    case "bar_first":
      return "أدخل حجرك من الحاجز أولًا";
    case "pinned":
      return "هذا الحجر محبوس";
    case "head_rule":
      return "حجر واحد من الرأس في كل دور";
    case "lone_runner":
      return "حجرك الأول يسير وحده حتى يبلغ البيت";
    case "closed":
      return "هذه الخانة مغلقة";
    case "not_all_home":
      return "أحضر أحجارك كلها إلى البيت أولًا";
    case "pinned_at_home":
      return "لا إخراج ولك حجر محبوس";
    case "higher_checker":
      return "ابدأ بالحجر الذي في الخانة الأعلى";
    case "full_block":
      return "لا تسد ست خانات أمام أحجار الخصم كلها";
    case "wastes_die":
      return `عليك أن تلعب الرقم ${n(why.die)} أيضًا`;
    case "larger_die":
      return `عليك أن تلعب الرقم ${n(why.die)}، فهو الأكبر`;
  }
}

function error(failure: AppError): string {
  switch (failure.code) {
    case "illegal_move":
      return reason(failure.reason);
    case "no_match":
      return "لا توجد مباراة جارية.";
    case "match_in_progress":
      return "هناك مباراة جارية.";
    case "match_over":
      return "انتهت هذه المباراة.";
    case "not_your_turn":
      return "ليس هذا دورك.";
    case "unfinished_turn":
      return "بقي نرد لم تلعبه.";
    case "nothing_to_undo":
      return "لا نقلة تتراجع عنها.";
    case "cannot_double":
      return "لا يمكنك المضاعفة الآن.";
    case "invalid_dice":
      return n("أرقام النرد من 1 إلى 6.");
    case "invalid_length":
      return "ليس لهذه اللعبة مباراة بهذا الطول.";
    case "too_long":
      return `النص طويل؛ الحد الأقصى ${count(failure.limit, "حرف واحد", "حرفان", "أحرف", "حرفًا", "حرف")}.`;
    case "phrase_too_late":
      return "لا تضاف العبارة إلا قبل الرمية الأولى.";
    case "no_entropy":
      return "تعذر الحصول على بذرة عشوائية للنرد من النظام.";
    case "unreadable":
      return `تعذرت قراءة هذا السجل: ${isolate(failure.detail)}`;
    case "engine_unavailable":
      return `تعذر تحميل لاعب الحاسوب: ${isolate(failure.detail)}`;
    case "bad_request":
      return `حدث خطأ: ${isolate(failure.detail)}`;
    default:
      return "لا يمكن ذلك الآن.";
  }
}

function notice(what: Notice): string {
  switch (what.type) {
    case "recovered":
      return "ملف الحفظ تالف أو مفقود، فاستعيدت آخر نسخة سليمة.";
    case "lost":
      return "لم تبق نسخة سليمة من ملف الحفظ، فبدأ التطبيق من جديد.";
    case "newer_save":
      return "ملف الحفظ من إصدار أحدث. سيبقى كما هو، ويحفظ هذا الإصدار في ملف آخر.";
    case "write_failed":
      return what.full ? "تعذر الحفظ لامتلاء القرص. يمكنك متابعة اللعب." : "تعذر الحفظ. يمكنك متابعة اللعب.";
  }
}

function how({ ending, kind, result }: ResultView): string {
  if (kind === "draw") return "حبست الأم عند الطرفين، فتعاد اللعبة";
  if (ending === "dropped") return "بالانسحاب أمام المضاعفة";
  if (ending === "mother") return "بحبس الأم";
  if (ending === "resigned") return kind === "margin" ? "بالاستسلام" : `${KINDS[kind]}، بالاستسلام`;
  if (kind === "margin") return `بقي للخاسر ${checkers(result)}`;
  if (kind === "backgammon") return "باكغامون: لم يخرج الخاسر حجرًا وتخلف له حجر";
  return kind === "single" ? "بالسبق إلى إخراج الأحجار" : `${KINDS[kind]}: لم يخرج الخاسر أي حجر`;
}

export const ar: Words = {
  app: "طاولة",
  otherLanguage: "English",
  comma: "، ",
  back: "رجوع",
  close: "إغلاق",
  cancel: "إلغاء",
  retry: "أعد المحاولة",
  ok: "حسنًا",
  cannotStart: "تعذر تشغيل التطبيق.",
  points: (worth) => count(worth, "نقطة واحدة", "نقطتان", "نقاط", "نقطة"),
  reason,
  error,
  notice,
  keptAs: "حفظ الملف التالف باسم:",
  kinds: KINDS,
  notation: (text) => ltr(text.replace(/bar/g, "حاجز").replace(/off/g, "خارج")),
  call: (high, low) => CALLS[high - 1]?.[low - 1] ?? "",

  variants: { standard: "الطاولة القياسية", nardy: "النردي الطويل", mahbousa: "المحبوسة", tawla31: "واحد وثلاثين" },
  mottos: { standard: "ضرب وسباق", nardy: "سد وسباق", mahbousa: "حبس وصبر", tawla31: "الفوز بالفارق" },
  levels: { beginner: "مبتدئ", casual: "متمرن", intermediate: "متوسط", expert: "خبير", champion: "بطل" },
  players: { you: "أنت", computer: "الحاسوب", white: "الأبيض", black: "الأسود", two: "لاعبان" },
  length: (length) => (length === null ? "لعب مفتوح" : `حتى ${n(length)}`),

  home: {
    play: "العب",
    resume: "تابع اللعب",
    games: "الألعاب",
    offline: "جاهزة للعب دون اتصال",
    inProgress: "مباراة جارية",
    help: "كيف تلعب",
    stats: "الإحصاءات",
    settings: "الإعدادات",
  },

  setup: {
    newMatch: "مباراة جديدة",
    opponent: "الخصم",
    level: "المستوى",
    length: "المباراة",
    weaker: "خصم أضعف",
    stronger: "خصم أقوى",
    yourName: "اسمك",
    shorter: "مباراة أقصر",
    longer: "مباراة أطول",
    colour: "لونك",
    more: "الأسماء والخيارات",
    nameOf: (colour) => `اسم ${colour}`,
    cafe: "قواعد المقهى",
    cafeNote: "بلا مكعب ولا فوز ثلاثي، والفائز يبدأ",
    jacoby: "قاعدة جاكوبي",
    jacobyNote: "لا يحتسب الغامون إلا بعد المضاعفة",
    passingBlock: "السماح بالسد العابر",
    passingBlockNote: "يجوز سد ست خانات ما لم ينته الدور به",
    realDice: "نرد حقيقي",
    realDiceNote: "ارم نردك بيدك وأدخل كل رمية",
    start: "ابدأ",
    abandonTitle: "أتترك المباراة الجارية؟",
    abandonText: "لن تستطيع متابعتها بعد ذلك، وتبقى الألعاب المكتملة في الإحصاءات.",
    abandon: "اترك المباراة",
  },

  board: {
    name: "اللوحة",
    describe(point, held, marks) {
      const where = point === 25 ? "الحاجز" : point === 0 ? "الأحجار المخرجة" : `الخانة ${n(point)}`;
      const standing = held.map(
        (each) =>
          `${each.shade === "light" ? "للأبيض" : "للأسود"} ${checkers(each.count)}${each.pinned ? " محبوس" : ""}`,
      );
      const states: Record<string, string> = {
        movable: "يمكن التحريك",
        dimmed: "لا يمكن التحريك",
        selected: "تم الاختيار",
        target: "انقل إلى هنا",
        barred: "نقلة ممنوعة",
      };
      return [where, ...(standing.length ? standing : ["لا أحجار"]), ...marks.map((mark) => states[mark])].join("، ");
    },
    dice: (faces) => `النرد: ${faces.map(n).join(" و")}`,
    swap: "بدل النردين",
  },

  play: {
    menu: "القائمة",
    moves: "سجل النقلات",
    noMoves: "لا نقلات بعد.",
    score: "النتيجة",
    pips: (pips) => `الباقي ${n(pips)}`,
    crawford: "كروفورد",
    cube: (value, owner) =>
      `المكعب على ${n(value)}، ${owner ? (owner.you ? "وهو معك" : `وهو مع ${named(owner)}`) : "في الوسط"}`,
    roll: "ارم النرد",
    undo: "تراجع",
    confirm: "تم",
    double: "ضاعف",
    take: "اقبل",
    drop: "انسحب",
    accept: "اقبل",
    decline: "أكمل اللعب",
    chances: "الفرص",
    nextGame: "اللعبة التالية",
    rematch: "مباراة أخرى",
    leave: "الرئيسية",
    resign: "استسلم",
    endMatch: "إنهاء المباراة",
    endMatchText: "تنتهي المباراة عند نتيجتها الحالية، وتكشف بذرة نردها.",
    ended: "توقفت المباراة",
    noMove: "لا نقلة",
    stalled: "تعذرت متابعة اللعبة",

    opening: "ارم النرد لنعرف من يبدأ",
    tie: (face) => `تعادل على ${n(face)}، فتعاد الرمية`,
    turn: (who) => did(who, "دورك", "دور"),
    starts: (who) => did(who, "أنت تبدأ", "يبدأ"),
    blocked: (who) => did(who, "لا نقلة لك، فيسقط دورك", "لا نقلة ممكنة، فيسقط دور"),
    forced: "لا تلعب إلا بطريقة واحدة",
    bearingOff: "إخراج الأحجار",
    finished: "اضغط «تم» أو تراجع",
    stuck: "لا يمكن لعب ما بقي",
    pickTarget: "اختر خانة مضيئة",
    pickSource: "أي حجر تنقل إلى هناك؟",
    deciding: (who) => `بانتظار قرار ${named(who)}`,

    pickRoute: "من أي طريق؟",
    via: (stops, strikes) =>
      `عبر ${stops.map(n).join(" ثم ")}${strikes ? (strikes === "hits" ? " مع الضرب" : " مع الحبس") : ""}`,
    enterDice: (who) => did(who, "أدخل رميتك", "أدخل رمية"),
    enterDie: (who) => did(who, "رمية الافتتاح: أدخل نردك", "رمية الافتتاح: أدخل نرد"),
    askDouble: (value) => `أتضاعف الرهان إلى ${n(value)}؟`,
    askDrop: (lost) => `أتنسحب وتخسر ${points(lost)}؟`,
    stakes: (value, lost) => `اقبل لتلعب على ${points(value)}، أو انسحب وتخسر ${points(lost)}`,
    race: (mine, theirs) => `حساب النقاط: لك ${n(mine)}، ولخصمك ${n(theirs)}`,
    guide: (win, loseGammon) =>
      `فرصة فوزك ${percent(win)}، وخطر الغامون ${percent(loseGammon)}. القاعدة: اقبل بفرصة من أربع، أي ${percent(0.25)}.`,
    resignText: "اختر ما تسلم به، ولخصمك أن يقبل أو يكمل اللعب.",
    how,
  },

  events: {
    opened: (white, a, black, b) => `${did(white, "رميت", "رمى")} ${n(a)}. ${did(black, "رميت", "رمى")} ${n(b)}`,
    rolled: (who, dice) => `${did(who, "رميت", "رمى")} ${dice.map(n).join(" و")}`,
    moved: (who, hops: Hop[]) =>
      `${did(who, "نقلت", "نقل")} ` +
      hops
        .map(
          ({ from, to, hits, pins }) =>
            `من ${place(from)} إلى ${place(to)}${hits ? " مع الضرب" : pins ? " مع الحبس" : ""}`,
        )
        .join("، ثم "),
    undone: ({ from }) => `عاد الحجر إلى ${place(from)}`,
    doubled: (who, value) => `${did(who, "ضاعفت", "ضاعف")} إلى ${n(value)}`,
    took: (who) => `${did(who, "وافقت", "وافق")} على المضاعفة`,
    dropped: (who) => did(who, "انسحبت", "انسحب"),
    offered: (who, worth) => `${did(who, "عرضت", "يعرض")} الاستسلام ${withPoints(worth)}`,
    resigned: (who, worth) => `${did(who, "استسلمت", "استسلم")} ${withPoints(worth)}`,
    declined: (who) => `${did(who, "رفضت", "رفض")} الاستسلام`,
    wonGame: (who, worth) => `${did(who, "فزت", "فاز")} ${withPoints(worth)}`,
    wonMatch: (who) => `${did(who, "فزت", "فاز")} بالمباراة`,
  },

  settings: {
    general: "عام",
    board: "اللوحة",
    shortcuts: "اللعب التلقائي",
    system: "تلقائي",
    language: "اللغة",
    digits: "الأرقام",
    theme: "المظهر",
    light: "فاتح",
    dark: "داكن",
    speed: "سرعة الحركة",
    speeds: { slow: "بطيئة", normal: "عادية", fast: "سريعة", instant: "فورية" },
    direction: "اتجاه أحجارك",
    directions: { anticlockwise: "عكس عقارب الساعة", clockwise: "مع عقارب الساعة" },
    tap: "لمس الحجر",
    tapMoves: "يحركه",
    tapSelects: "يظهر نقلاته",
    sound: "الصوت",
    haptics: "الاهتزاز",
    point_numbers: "أرقام الخانات",
    dice_calls: "أسماء الرميات كما في المقهى",
    face_to_face: "وجهًا لوجه",
    faceToFaceNote: "حين يلعب اثنان، تتجه أزرار كل لاعب نحوه",
    auto_forced: "لعب النقلات الإجبارية",
    auto_roll: "رمي النرد حين تتعذر المضاعفة",
    auto_bear_off: "إكمال الإخراج بعد انتهاء الاشتباك",
  },

  stats: {
    empty: "أكمل لعبة لتظهر نتائجك هنا.",
    played: (games, matches) =>
      `${count(games, "لعبة واحدة", "لعبتان", "ألعاب", "لعبة")}، ` +
      (matches ? count(matches, "مباراة واحدة", "مباراتان", "مباريات", "مباراة") : "بلا مباراة مكتملة"),
    near: "القريب",
    far: "المقابل",
    opponent: "الخصم",
    rows: {
      games: "الفوز بالألعاب",
      matches: "الفوز بالمباريات",
      gammons: "غامون",
      backgammons: "باكغامون",
      points: "النقاط",
      takes: "قبول المضاعفة",
      drops: "الانسحاب",
    },
    reset: "تصفير الإحصاءات",
    resetTitle: "هل تريد تصفير الإحصاءات كلها؟",
    resetText: "تمحى أرقام الألعاب جميعها، ولا يمكن التراجع عن ذلك.",
  },

  fairness: {
    title: "التحقق من النرد",
    lastMatch: "التحقق من نرد المباراة السابقة",
    sealed: "ختم النرد",
    intro:
      "قبل الرمية الأولى يسحب التطبيق بذرة سرية ويعرض بصمتها. كل رمية تشتق من هذه البذرة ومن عبارتك ومن رقم الرمية. وتكشف البذرة عند نهاية المباراة، أو بعد كل لعبة في اللعب المفتوح.",
    proves: "ما يثبته هذا",
    provesText:
      "إن دونت البصمة قبل اللعب، فنجاح التحقق يثبت أن الرميات لم تغير بعدها لتناسب الموقف. وإن أضفت عبارة، ثبت أيضًا أن البذرة لم يقع عليها الاختيار من أجل رمياتها.",
    limits: "ما لا يثبته",
    limitsText:
      "لا يثبت أن الحاسوب لم يطلع على الرميات القادمة؛ فذلك لا تبينه إلا الشيفرة المصدرية. ثم إن التطبيق هنا يفحص نفسه، وفي دليل النرد المرفق بالمشروع برنامج قصير يجري الفحص ذاته مستقلًا عنه.",
    real: "تلعب هذه المباراة بنرد حقيقي، فلا بذرة لها.",
    game: (number) => `اللعبة ${n(number)}`,
    hash: `بصمة البذرة ${isolate("(SHA-256)")}`,
    seed: "البذرة",
    phrase: "عبارتك",
    phraseNote: "اختيارية. أي كلمات تكتبها تغير الرميات كلها.",
    add: "أضف",
    secret: "ما زالت البذرة سرية.",
    leftBehind: "بقيت هذه البذرة على الجهاز الذي أخذت منه النسخة الاحتياطية، فلا يمكن التحقق من هذه الرميات هنا.",
    passed: (rolls) => `نجح التحقق: البذرة تطابق البصمة وتعطي الرميات الملعوبة، وعددها ${n(rolls)}.`,
    failed: "فشل التحقق: البذرة لا تطابق البصمة أو الرميات.",
    rolls: "الرميات",
    counts: "ما رماه كل طرف",
    countsNote: "بين القوسين متوسط ما يعطيه نرد عادل. والفروق الكبيرة مألوفة في ألعاب قليلة.",
    doubles: "الزهر المتطابق",
    pips: "مجموع النقاط",
  },
};
