import { effect, signal, untracked } from '@preact/signals';

/** The same query as in the style sheets: a phone, either way up. */
const COMPACT = matchMedia('(max-width: 40rem), (max-height: 32rem)');

export const isCompact = signal(COMPACT.matches);
COMPACT.addEventListener('change', ({ matches }) => (isCompact.value = matches));

export const isHidden = signal(document.visibilityState === 'hidden');
/** How often the tab has come back into sight. */
export const returns = signal(0);
document.addEventListener('visibilitychange', () => {
  if (document.visibilityState === 'visible') returns.value += 1;
  isHidden.value = document.visibilityState === 'hidden';
});

/** A hidden tab follows its game only where it must. Gives the way to stop. */
export const subscribeWhileShown = (
  game: { subscribe: (listener: () => void) => () => void },
  listener: () => void,
  isAlsoHidden = false,
) =>
  effect(() =>
    isAlsoHidden || !isHidden.value ? untracked(() => game.subscribe(listener)) : undefined,
  );
