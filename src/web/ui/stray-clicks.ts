const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PX = 16;

/**
 * A click can put another control under the pointer: a battle's buttons, the next row of a list.
 * The second click of a pair was not meant for that one, so it counts only on the same control.
 */
export function ignoreStrayClicks(): void {
  let last: { click: MouseEvent; control: Element; name?: string } | undefined;

  function onClick(click: MouseEvent) {
    const control = click.target instanceof Element && click.target.closest('button, a');
    const isByKeyboard = click.detail === 0;
    if (!control || isByKeyboard) return;
    const name = nameOf(control);
    if (last && isRepeat(last.click, click) && (control !== last.control || name !== last.name)) {
      click.preventDefault();
      click.stopPropagation();
      last.click = click;
    } else last = { click, control, name };
  }

  addEventListener('click', onClick, { capture: true });
}

/** The words that it begins with. What follows them, such as a move's PP, changes with each use. */
function nameOf(control: Element): string | undefined {
  const firstText = document.createTreeWalker(control, NodeFilter.SHOW_TEXT).nextNode();
  return control.getAttribute('aria-label') ?? firstText?.textContent?.trim();
}

const isRepeat = (first: MouseEvent, second: MouseEvent) =>
  (second.detail > 1 || second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS) &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX;
