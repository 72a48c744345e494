import * as z from 'zod';

export const FieldError = z.object({
  /** Dotted, as in `lines.0.quantity`. */
  path: z.string(),
  message: z.string(),
});
export type FieldError = z.infer<typeof FieldError>;

/** An RFC 9457 problem document. `code` is stable; `detail` is Turkish, for people. */
export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    errors: z.array(FieldError),
    requestId: z.string().optional(),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;

/** A request that was turned down: thrown by services, and by clients when they get a problem document. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly errors: FieldError[] = [],
  ) {
    super(detail);
  }

  static from(reply: unknown, status: number): Refusal {
    const problem = Problem.safeParse(reply).data;
    return problem
      ? new Refusal(problem.status, problem.code, problem.detail, problem.errors)
      : new Refusal(status, 'unknown', 'Bilinmeyen bir hata oluştu');
  }
}
