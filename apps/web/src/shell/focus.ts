/** When a button that was pressed disappears, the keyboard goes to what held it, and not to the top of the page. */
export function keepFocusNearby(): void {
  addEventListener(
    "click",
    (event) => {
      const holders = event.composedPath().filter((each) => each instanceof HTMLElement);
      setTimeout(() => {
        const holder = holders.find(({ isConnected }) => isConnected);
        if (document.activeElement !== document.body || !holder || holder === holders[0]) return;
        holder.tabIndex = -1;
        holder.focus({ preventScroll: true });
      }, 100);
    },
    { capture: true },
  );
}
