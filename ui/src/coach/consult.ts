/**
 * Asking the coach. Its replies bypass the session: they change no match, and one that comes late must not put an
 * older view on the screen.
 */
import type { FileError } from "../backend/files";
import type { AppError, CoachCommand, Report } from "../bindings";
import { toast } from "../messages";
import { asAppError, backend, view } from "../session";
import { coachWords } from "./words";

export type ReportOf<Type extends Report["type"]> = Extract<Report, { type: Type }>;
export type Failure = AppError | FileError;

/** Rejects with an `AppError` if the command is refused. */
export async function tell(command: CoachCommand): Promise<Report | null> {
  const reply = await backend().send({ revision: view().revision, command: { type: "coach", command } });
  return reply.report;
}

/** As `tell`, for a command that gives a report of this type. */
export async function obtain<Type extends Report["type"]>(type: Type, command: CoachCommand): Promise<ReportOf<Type>> {
  const report = await tell(command);
  if (report?.type !== type) throw new Error(`${command.type} gave no ${type}`);
  return report as ReportOf<Type>;
}

/** What to tell the player of a failure: nothing, if it was called off or overtaken. */
export function complaint(thrown: unknown): string | undefined {
  const failure: Failure = asAppError(thrown);
  return failure.code === "cancelled" || failure.code === "stale" ? undefined : coachWords().error(failure);
}

export function complain(thrown: unknown): undefined {
  const text = complaint(thrown);
  if (text) toast(text);
  return undefined;
}

/** As `obtain`, but a refusal is shown to the player and gives `undefined`. */
export function consult<Type extends Report["type"]>(
  type: Type,
  command: CoachCommand,
): Promise<ReportOf<Type> | undefined> {
  return obtain(type, command).catch(complain);
}

/** Makes a function that ignores a repeated tap while the first is being served. */
export function oneAtATime<Given extends unknown[]>(
  work: (...given: Given) => Promise<unknown>,
): (...given: Given) => Promise<void> {
  let busy = false;
  return async (...given) => {
    if (busy) return;
    busy = true;
    await work(...given).finally(() => (busy = false));
  };
}
