import type { ErrorCode } from "../generated/api.js";

/** A call was refused, and changed nothing. The message names the field and its value. */
export class SurefootError extends Error {
  override readonly name = "SurefootError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
