import type { Variant, Why } from "../../bindings";
import { arabicCount as count, digits as n, percent } from "../../words";

/** As the object of a verb. */
const checkers = (total: number): string => count(total, "حجرًا واحدًا", "حجرين", "أحجار", "حجرًا");
/** After a preposition. */
const ofCheckers = (total: number): string => count(total, "حجر واحد", "حجرين", "أحجار", "حجرًا");
const pips = (total: number): string => count(total, "نقطة واحدة", "نقطتين", "نقاط", "نقطة");
const rolls = (total: number): string => count(total, "رمية واحدة", "رميتين", "رميات", "رمية");
const points = (total: number): string => count(total, "خانة واحدة", "خانتين", "خانات", "خانة");
const instead = (total: number): string => (total ? ` بدلًا من ${ofCheckers(total)}` : "");

/** One fact that favours the better play. Its subject, «النقلة», is feminine. */
export function why(reason: Why, variant: Variant): string {
  const gammon = variant === "standard" ? "الغامون" : "المارس";
  switch (reason.kind) {
    case "hits":
      return reason.better === 1 ? "تضرب حجرًا للخصم" : `تضرب ${checkers(reason.better)}${instead(reason.worse)}`;
    case "pins":
      return reason.better === 1 ? "تحبس حجرًا للخصم" : `تحبس ${checkers(reason.better)}${instead(reason.worse)}`;
    case "pins_mother":
      return "تحبس الأم";
    case "keeps_pin":
      return `تبقي الحبس في الخانة ${n(reason.point)}`;
    case "shots":
      return `تنقص رميات الخصم الصائبة من ${n(reason.worse)} إلى ${reason.better ? n(reason.better) : "صفر"} من أصل ${n(36)}`;
    case "blots":
      return reason.better
        ? `تنقص الأحجار المكشوفة من ${n(reason.worse)} إلى ${n(reason.better)}`
        : "لا تترك حجرًا مكشوفًا في طريق الخصم";
    case "clears":
      return `تخلي الخانة ${n(reason.point)}`;
    case "buried":
      return reason.better
        ? `تنقص الأحجار المعطلة في الخانتين ${n(1)} و${n(2)} من ${n(reason.worse)} إلى ${n(reason.better)}`
        : `لا تعطل حجرًا في الخانتين ${n(1)} و${n(2)}`;
    case "makes_point":
      return `تغلق الخانة ${n(reason.point)}`;
    case "keeps_point":
      return `تحافظ على الخانة ${n(reason.point)}`;
    case "makes_anchor":
      return `تتحصن في بيت الخصم على الخانة ${n(reason.point)}`;
    case "keeps_anchor":
      return `تحافظ على الخانة ${n(reason.point)} في بيت الخصم`;
    case "prime":
      return `تجعل طول السد ${points(reason.better)}${reason.worse ? ` بدلًا من ${points(reason.worse)}` : ""}`;
    case "rolls_denied":
      return `تعطل على الخصم ${rolls(reason.better)} من ${n(36)}${reason.worse ? ` بدلًا من ${rolls(reason.worse)}` : ""}`;
    case "head":
      return reason.better ? `تترك على الرأس ${checkers(reason.better)}${instead(reason.worse)}` : "تخلي الرأس";
    case "guards_mother":
      return "لا تترك الأم وحدها";
    case "runs":
      return `تهرب من بيت الخصم مع تقدم في السباق بفارق ${pips(reason.lead)}`;
    case "breaks_contact":
      return `تنهي الاشتباك مع تقدم في السباق بفارق ${pips(reason.lead)}`;
    case "keeps_contact":
      return `تبقي الاشتباك، لأن الخصم متقدم في السباق بفارق ${pips(reason.behind)}`;
    case "gammon_risk":
      return `تخفض خطر ${gammon} من ${percent(reason.worse)} إلى ${percent(reason.better)}`;
    case "gammons":
      return `ترفع فرصة الفوز ب${gammon} من ${percent(reason.worse)} إلى ${percent(reason.better)}`;
    case "bears_off":
      return `تخرج ${checkers(reason.better)}${instead(reason.worse)}`;
    case "brings_home":
      return reason.better
        ? `تترك خارج البيت ${checkers(reason.better)}${instead(reason.worse)}`
        : "تدخل الأحجار كلها إلى البيت";
    case "wastage":
      return reason.better
        ? `تهدر من الرمية ${pips(reason.better)} بدلًا من ${pips(reason.worse)}`
        : "لا تهدر من الرمية شيئًا";
  }
}
