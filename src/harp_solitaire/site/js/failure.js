// The ways in which Python can fail on a device. Each place that fails says which it was.

/** @typedef {"download" | "webassembly" | "memory" | "bug"} FailureKind */

export class Failure extends Error {
  /** @param {FailureKind} kind @param {unknown} cause */
  constructor(kind, cause) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.kind = kind;
  }
}

/**
 * A handler for `catch`, for a step of starting Python. Any step may run out of memory, which
 * browsers report as a RangeError, and Firefox also as a bare string.
 * @param {FailureKind} kind of the step's other failures
 * @returns {(error: unknown) => never}
 */
export const failsAs = (kind) => (error) => {
  if (error instanceof Failure) throw error;
  const noMemory = error instanceof RangeError || error === "out of memory";
  throw new Failure(noMemory ? "memory" : kind, error);
};
