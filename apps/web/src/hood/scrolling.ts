/** Brings a part of a box to its middle. Unlike `scrollIntoView`, this never moves the page. */
export function scrollWithin(box: HTMLElement | null, selector: string): void {
  const part = box?.querySelector<HTMLElement>(selector);
  box?.scrollTo(0, part ? part.offsetTop - (box.clientHeight - part.offsetHeight) / 2 : 0);
}
