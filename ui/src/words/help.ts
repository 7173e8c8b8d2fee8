import { helpAr } from "./help-ar";
import { helpEn } from "./help-en";
import { table } from "./index";

export type Topic = keyof typeof helpEn;

/** The how-to-play text. Each topic is its title and then its paragraphs. */
export const help = table<Record<Topic, string[]>>({ ar: helpAr, en: helpEn });
