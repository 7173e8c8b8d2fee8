import { table } from "../../words";
import { ar } from "./ar";
import { en } from "./en";

export { equity, fixed } from "./format";

export const coachWords = table({ ar, en });
