import { Level, Timeline } from '@ta/contracts';
import { jsonrepair } from 'jsonrepair';
import * as z from 'zod';

const MAX_ITEMS = 8;
const MAX_REPLY_LENGTH = 100_000;

const Statement = z
  .string()
  .max(3000)
  .overwrite((text) =>
    text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .toWellFormed(),
  )
  .min(1);
const level = Level.catch('Orta');

/** A malformed item costs only itself. */
function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(z.unknown())
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []).slice(0, MAX_ITEMS))
    .catch([]);
}

/** Only words are taken from the model. Any metric, chart or score in its reply is ignored. */
const Commentary = z.object({
  executive_summary: Statement.nullable().catch(null),
  answer: Statement.nullable().catch(null),
  insights: listOf(Statement),
  recommendations: listOf(
    z.object({
      action: Statement,
      priority: level,
      timeline: Timeline.catch('Bu ay'),
      impact: level,
      effort: level,
      confidence: level,
    }),
  ),
  risks: listOf(z.object({ risk: Statement, probability: level, impact: level, mitigation: Statement })),
  next_steps: listOf(Statement),
});
export type Commentary = z.infer<typeof Commentary>;

/** Drops a string that was cut off, since "4.5" is not a shorter way to say "4.500". */
function withoutOpenString(json: string): string {
  const closed = /^(?:[^"]|"(?:[^"\\]|\\.)*")*/s.exec(json)?.[0] ?? '';
  return closed.length === json.length ? json : closed;
}

function parse(text: string): { value: unknown; isRepaired: boolean } | null {
  try {
    return { value: JSON.parse(text), isRepaired: false };
  } catch {
    const fromBrace = text.slice(Math.max(0, text.indexOf('{'))).split('```')[0] ?? '';
    // Whole first; then without whatever was said after the last brace.
    for (const candidate of [
      withoutOpenString(fromBrace),
      fromBrace.slice(0, fromBrace.lastIndexOf('}') + 1),
    ]) {
      try {
        const value: unknown = JSON.parse(jsonrepair(candidate));
        if (!Array.isArray(value)) return { value, isRepaired: true };
      } catch {
        continue;
      }
    }
    return null;
  }
}

/** Null when nothing usable is left, even after repair. */
export function readReply(text: string): { commentary: Commentary; isRepaired: boolean } | null {
  const parsed = parse(text.slice(0, MAX_REPLY_LENGTH));
  const commentary = Commentary.safeParse(parsed?.value).data;
  if (!parsed || !commentary || Object.values(commentary).every((part) => !part?.length)) return null;
  return { commentary, isRepaired: parsed.isRepaired };
}
