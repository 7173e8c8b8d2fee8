import { arabicCount as count, digits as n, isolate, percent } from "../../words";
import type { CoachWords } from "./en";
import { error, fault } from "./faults-ar";
import { equity, fixed, span } from "./format";
import { why } from "./why-ar";

const SIZES = { inaccuracy: "هفوة", mistake: "خطأ", blunder: "خطأ فادح" };
const UNITS = {
  minute: ["دقيقة", "دقيقتين", "دقائق", "دقيقة"],
  hour: ["ساعة", "ساعتين", "ساعات", "ساعة"],
  day: ["يوم", "يومين", "أيام", "يومًا"],
} as const;

/** After a preposition. */
function wait(seconds: number): string {
  const [total, unit] = span(seconds);
  const [one, two, few, many] = UNITS[unit];
  return count(total, one, two, few, many);
}

const matches = (total: number): string => count(total, "مباراة واحدة", "مباراتان", "مباريات", "مباراة");
/** After a preposition. */
const ofMatches = (total: number): string => count(total, "مباراة واحدة", "مباراتين", "مباريات", "مباراة");

export const ar: CoachWords = {
  coach: "المدرب",
  locale: "ar-u-nu-latn-ca-gregory",
  error,
  fault,
  sizes: SIZES,
  choices: { no_double: "لا تضاعف", double: "ضاعف", take: "اقبل", drop: "انسحب" },
  wrongChoices: { no_double: "مضاعفة فائتة", double: "مضاعفة خاطئة", take: "قبول خاطئ", drop: "انسحاب خاطئ" },

  opinion: {
    best: "الأفضل",
    better: "الأفضل",
    played: "الملعوبة",
    rank: (place) => `الخيار ${n(place)}`,
    tooGood: "لا تضاعف، فموقفك أقوى من ذلك",
    why: (reasons, variant) => reasons.map((reason) => why(reason, variant)).join("، و"),
    because: (why) => `لأنها ${why}.`,
    beats: (why, other) => `أقوى من ${other} لأنها ${why}.`,
    theBest: (why) => `النقلة الأفضل ${why}.`,
    odds: ({ win, win_gammon, lose_gammon }, variant) =>
      `الفوز ${percent(win, 1)}` +
      (variant === "tawla31"
        ? ""
        : `، ${variant === "standard" ? "الغامون" : "المارس"} لك ${percent(win_gammon)} وعليك ${percent(lose_gammon)}`),
    wins: (better, played) => `فرصة الفوز ${percent(better, 1)} مقابل ${percent(played, 1)}`,
    equity: "العائد",
    answer: (take) => `العائد بالقبول ${equity(take)}، وبالانسحاب ${equity(-1)}`,
    cube: (noDouble, doubleTake) => `العائد دون مضاعفة ${equity(noDouble)}، وبعد قبولها ${equity(doubleTake)}`,
    takePoint: (needs, has) => `يتطلب القبول ${percent(needs)} عند هذه النتيجة، وفرصته ${percent(has)}.`,
    nothing: "لا قرار هنا",
    previous: "النقلة الأقوى",
    next: "النقلة التي تليها",
  },

  help: {
    hint: "تلميح",
    playIt: "العبها",
    keepMine: "اعتمد نقلتي",
    again: "أعد النظر",
    show: "أرني",
    goOn: "تابع",
    warning: (size, cube) => `${cube ? "في هذا القرار" : "في هذه النقلة"} ${SIZES[size]}`,
    loses: (loss) => `ستخسر ${fixed(loss, 3)} من العائد المتوقع.`,
    hintButton: "زر التلميح",
    hintNote: "التلميح متاح دائمًا في قائمة المباراة",
    tutor: "التنبيه إلى الأخطاء",
    tutorNote: "ينبهك المدرب قبل أن تقع في خطأ. وتوضع علامة على المباريات الملعوبة بمساعدة.",
    tutorFrom: "ابتداء من",
    helped: (games, total) =>
      `بمساعدة: ${count(games, "لعبة واحدة", "لعبتان", "ألعاب", "لعبة")}${total ? `، ${matches(total)}` : ""}`,
  },

  library: {
    title: "مبارياتك",
    empty: "كل مباراة تنهيها تحفظ هنا لتراجعها متى شئت.",
    more: "مباريات أقدم",
    helped: "بمساعدة",
    origins: { played: "", set_up: "من وضع مختار", imported: "مستوردة" },
    pr: (pr) => `معدل الخطأ ${fixed(pr, 1)}`,
    reviewing: "قيد المراجعة…",
    reviewAll: "راجع هذه المباريات",
    remove: "احذف المباراة",
    removeTitle: "أتحذف هذه المباراة؟",
    removeText: "تحذف معها مراجعتها وتمارينها، وتبقى الإحصاءات كما هي.",
  },

  review: {
    title: "المراجعة",
    working: "تجري المراجعة…",
    paused: "المراجعة متوقفة",
    stop: "أوقف",
    resume: "تابع",
    stepThrough: "استعرض المباراة نقلة نقلة",
    whoAreYou: "أي اللاعبين أنت؟",
    neither: "لا أحد",
    chances: (name, money) => `${name}: فرصة الفوز ${money ? "باللعبة" : "بالمباراة"}`,
    performance: "الأداء",
    get prNote() {
      return `معدل الخطأ ${isolate("(PR)")} هو متوسط العائد الضائع في كل قرار مضروبًا في ${n(500)}. كلما قل كان أفضل، وما دون ${n(5)} مستوى خبير.`;
    },
    rows: {
      overall: "معدل الخطأ",
      checkers: "في النقلات",
      cube: "في المكعب",
      blunders: "أخطاء فادحة",
      mistakes: "أخطاء",
      inaccuracies: "هفوات",
      luck: "الحظ",
    },
    mistakes: "أكبر الأخطاء",
    game: (number) => `اللعبة ${n(number)}`,
    luck: (luck) => `حظ الرمية ${equity(luck)}`,
    bestPlay: "هذا أفضل خيار",
    fine: "خيار جيد، يكاد يساوي الأفضل",
    unjudged: "لم تبلغها المراجعة بعد",
    noChoice: "لم يكن هناك خيار آخر",
    move: "النقلة",
    previous: "النقلة السابقة",
    next: "النقلة التالية",
    previousMistake: "الخطأ السابق",
    nextMistake: "الخطأ التالي",
  },

  analysis: {
    title: "التحليل",
    analyse: "حلل",
    depths: { quick: "سريع", deep: "أعمق", rollout: "محاكاة" },
    thinking: "يفكر المدرب…",
    rolling: "تجري محاكاة اللعبة مئات المرات…",
    position: "هذا الوضع",
    playOn: "تابع اللعب من هنا",
    playOnNote: "المباراة التي تبدأ من وضع مختار لا تدخل في الإحصاءات.",
    edit: "افتحه في المحرر",
    copyXgid: "انسخ معرف XGID",
    copyGnubg: "انسخ معرف GNU Backgammon",
    copied: "تم النسخ.",
    copyByHand: "حدد المعرف وانسخه",
  },

  progress: {
    title: "تقدمك",
    note: "معدل خطئك مع الوقت، وأين تخسر",
    empty: "راجع مباراة من هذه اللعبة ليظهر تقدمك هنا.",
    overTime: "معدل الخطأ مع الوقت",
    summary: (pr, total) => `معدلك ${fixed(pr, 1)} في ${ofMatches(total)}`,
    legend: "لكل مباراة روجعت دائرة، وأحدثها على اليمين. الأدنى أفضل، والدوائر المفرغة لمباريات بمساعدة.",
    where: "أين يضيع العائد",
    share: "نصيبه من الخسارة",
    stages: { opening: "الافتتاح", middle_game: "وسط اللعب", race: "السباق", cube: "المكعب" },
  },

  practice: {
    title: "التمارين",
    note: "أخطاؤك الفادحة، حتى تتقنها",
    due: (due) => `بانتظارك ${count(due, "تمرين واحد", "تمرينان", "تمارين", "تمرينًا", "تمرين")}`,
    empty: "راجع مبارياتك، وستعود إليك أخطاؤك الفادحة هنا في صورة تمارين.",
    rest: (seconds) => `انتهت تمارينك الآن. التمرين التالي بعد ${wait(seconds)}.`,
    findPlay: "ابحث عن أفضل نقلة",
    findDouble: "أتضاعف أم لا؟",
    findAnswer: "أتقبل أم تنسحب؟",
    right: "أصبت",
    wrong: "لم تصب",
    returns: (seconds) => (seconds === null ? "أتقنته، ولن يعود." : `يعود هذا التمرين بعد ${wait(seconds)}.`),
    next: "التمرين التالي",
  },

  editor: {
    title: "محرر الأوضاع",
    note: "رتب أي وضع، ثم حلله أو العبه",
    tool: "ما تفعله اللمسة",
    erase: "إزالة",
    howTo: "المس خانة لتضيف حجرًا، أو اسحب حجرًا",
    howToErase: "المس حجرًا لتزيله",
    terms: "الدور والنتيجة",
    game: "اللعبة",
    mover: "صاحب الدور",
    moment: "المرحلة",
    moments: { roll: "قبل الرمي", move: "بعد الرمي", doubled: "بعد المضاعفة" },
    die: (index) => (index ? "النرد الثاني" : "النرد الأول"),
    scoreOf: (name) => `نقاط ${name}`,
    less: "أنقص",
    more: "زد",
    crawford: "لعبة كروفورد",
    cube: "المكعب",
    owner: "صاحب المكعب",
    centre: "لا أحد",
    start: "وضع البداية",
    clear: "أفرغ اللوحة",
    paste: "الصق معرفًا",
    pasteLabel: "معرف XGID أو GNU Backgammon",
    load: "اعرض الوضع",
  },

  files: {
    import: "استورد مباراة",
    importNote: "من برامج الطاولة الأخرى ومواقعها",
    notImported: "لم يستورد شيء",
    export: "التصدير",
    formats: {
      mat: "تقرؤها البرامج والمواقع كلها",
      sgf: "صيغة GNU Backgammon",
      tawla: "صيغة هذا التطبيق، وتصلح لكل الألعاب",
    },
    saved: "تم الحفظ.",
    backup: "النسخ الاحتياطي",
    backUp: "احفظ نسخة من كل شيء",
    backUpNote: "المباريات والمراجعات والتمارين والإحصاءات والإعدادات في ملف واحد",
    leftOut: (total) => `حفظت النسخة من دون ${ofMatches(total)}، لتعذر القراءة.`,
    restore: "استرجع نسخة احتياطية",
    restoreTitle: "أتسترجع هذه النسخة؟",
    restoreText:
      "تضاف مبارياتها إلى مبارياتك، وتحل إعداداتها وإحصاءاتها ومبارياتها الجارية محل ما هنا، ببذور نرد جديدة.",
    restoreYes: "استرجع",
    notRestored: "تعذر استرجاع النسخة",
    restored: (added) => (added ? `تم الاسترجاع، وأضيفت ${matches(added)}.` : "تم الاسترجاع، ولا مباريات جديدة."),
    working: "لحظة من فضلك…",
  },
};
