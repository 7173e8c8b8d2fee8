import type { FileError } from "../../backend/files";
import type { AppError, Fault, IdError, ReadCause } from "../../bindings";
import { digits as n, isolate, ltr, words } from "../../words";

const quoted = (text: string): string => `«${isolate(text)}»`;
const tooLarge = (megabytes: number): string => `حجم الملف يتجاوز ${n(megabytes)} ميغابايت.`;

export function fault(what: Fault): string {
  const name = "player" in what ? words().players[what.player] : "";
  switch (what.code) {
    case "misplaced":
      return "لا يمكن ترتيب الأحجار هكذا.";
    case "no_spare_checker":
      return `أحجار ${name} كلها على اللوحة. اسحب حجرًا منها، أو أزل حجرًا أولًا.`;
    case "no_bar":
      return "لا ضرب في هذه اللعبة، فلا حاجز فيها.";
    case "full_block":
      return `لا يجوز أن يسد ${name} ست خانات متتالية أمام أحجار خصمه كلها.`;
    case "second_runner":
      return `لا يحرك ${name} حجرًا ثانيًا قبل أن يبلغ حجره الأول البيت.`;
    case "no_checkers":
      return `ليس على اللوحة حجر من أحجار ${name}.`;
    case "game_over":
      return "انتهت هذه اللعبة بحبس الأم.";
    case "length":
      return "ليس لهذه اللعبة مباراة بهذا الطول.";
    case "already_won":
      return "المباراة محسومة عند هذه النتيجة.";
    case "not_crawford_score":
      return "في لعبة كروفورد يكون أحد الطرفين، دون الآخر، على بعد نقطة من الفوز.";
    case "cube":
      return "لا تكون في هذه اللعبة مضاعفة سابقة.";
    case "dice":
      return n("أرقام النرد من 1 إلى 6.");
    case "cannot_double":
      return "لا يحق لصاحب الدور أن يضاعف هنا.";
  }
}

function cause(what: ReadCause): string {
  switch (what.code) {
    case "too_large":
      return tooLarge(16);
    case "not_a_match":
      return "ليس هذا ملف مباراة بصيغة mat أو txt أو sgf أو tawla.";
    case "newer_version":
      return "هذا الملف من إصدار أحدث من التطبيق.";
    case "unreadable":
      return `تعذرت قراءة ${quoted(what.text)}.`;
    case "cut_short":
      return "ينقطع الملف في منتصف لعبة.";
    case "no_length":
      return "لا يذكر الملف طول المباراة.";
    case "no_scores":
      return "لا يذكر الملف اسمي اللاعبين ونتيجتهما.";
    case "second_match":
      return "تبدأ هنا مباراة ثانية، والملف لا يتسع إلا لواحدة.";
    case "variant":
      return `اللعبة ${quoted(what.name)} غير مدعومة.`;
    case "beaver":
      return "إعادة المضاعفة الفورية (بيفر وراكون) غير مدعومة.";
    case "edited":
      return "عدلت اللوحة أو المكعب يدويًا بعد بدء المباراة.";
    case "illegal_move":
      return `النقلة ${quoted(what.text)} مخالفة للقواعد.`;
    case "ambiguous_move":
      return `النقلة ${quoted(what.text)} تضرب في كلا الطريقين، ولا تبين أيهما المقصود.`;
    case "out_of_turn":
      return `وردت ${quoted(what.text)} في غير دورها.`;
    case "against_rules":
      return `في الملف ما يخالف القواعد: ${isolate(what.reason)}`;
    case "no_result":
      return "لعبة بلا نتيجة تليها لعبة أخرى.";
    case "unclear_winner":
      return "لا يتبين من الملف من فاز بهذه اللعبة.";
    case "wrong_winner":
      return "سجلت اللعبة لمن خسرها.";
    case "wrong_points":
      return `لا تكون قيمة اللعبة ${n(what.points)} والمكعب على ${n(what.cube)}.`;
    case "wrong_score":
      return `النتيجة المذكورة ${ltr(what.stated.join("-"))}، ومجموع الألعاب السابقة ${ltr(what.replayed.join("-"))}.`;
  }
}

function badId(what: IdError): string {
  switch (what.code) {
    case "not_an_id":
      return "ليس في هذا النص معرف XGID ولا معرف GNU Backgammon.";
    case "malformed":
      return `تعذرت قراءة جزء من المعرف: ${isolate(what.field)}`;
    case "beaver":
      return cause(what);
    case "impossible":
      return `يصف المعرف وضعًا مستحيلًا: ${isolate(what.reason)}`;
    case "cannot_hold":
      return "المعرفات للطاولة القياسية وحدها.";
  }
}

export function error(failure: AppError | FileError): string {
  switch (failure.code) {
    case "impossible":
      return fault(failure.fault);
    case "bad_file":
      return (failure.error.line === null ? "" : `السطر ${n(failure.error.line)}: `) + cause(failure.error.cause);
    case "bad_id":
      return badId(failure.error);
    case "bad_backup":
      return failure.newer
        ? "هذه النسخة من إصدار أحدث من التطبيق."
        : "هذا الملف ليس نسخة احتياطية للتطبيق، أو أنه تالف.";
    case "not_saved":
      return failure.full ? "تعذر الحفظ لامتلاء القرص." : `تعذر الحفظ: ${isolate(failure.detail)}`;
    case "no_match":
      return "لم تعد هذه المباراة محفوظة.";
    case "cannot_export":
      return "هذه الصيغة لا تتسع لهذه المباراة.";
    case "file_too_large":
      return tooLarge(failure.limit >> 20);
    case "file_unreadable":
      return `تعذرت قراءة الملف: ${isolate(failure.detail)}`;
    case "file_unwritable":
      return `تعذرت كتابة الملف: ${isolate(failure.detail)}`;
    default:
      return words().error(failure);
  }
}
