export interface FieldProblem {
  field: string;
  detail: string;
}

/** A call that is not carried out, and has changed nothing. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(
    readonly status: 400 | 401 | 403 | 404 | 405 | 409 | 410 | 413 | 415 | 422 | 429 | 503,
    detail: string,
    readonly errors?: readonly FieldProblem[],
  ) {
    super(detail);
  }
}

const MAX_LISTED = 20;

export function invalid(all: readonly FieldProblem[]): Refusal {
  const errors = all.slice(0, MAX_LISTED);
  return new Refusal(422, errors.map(({ detail }) => detail).join(" "), errors);
}
