import { useLayoutEffect, useState } from 'preact/hooks';
import { uiOf } from '../games';
import type { Session } from '../state/session';
import { storage } from '../state/storage';

const NEXT_DIGIT_MS = 900;

/** Plays by the keyboard. Gives the digits typed so far, while another could still follow. */
export function useKeyboard(session: Session): string {
  const [typedNumber, setTypedNumber] = useState('');
  useLayoutEffect(() => {
    const number = new NumberEntry(session, setTypedNumber);
    const onKeyDown = (event: KeyboardEvent) => {
      if (!isForTheGame(event)) return;
      const key = event.key.toLowerCase();
      const act = number.actionFor(key) ?? actionFor(session, key);
      if (!act) return;
      event.preventDefault();
      // A held key waits for the server, or the game would run on after it is let go.
      if (!event.repeat || !session.isBusy) act();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
  return typedNumber;
}

export function isForTheGame({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isIn = (selector: string) => target instanceof Element && target.matches(selector);
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return false;
  if (isIn('input:not([type=range], [type=checkbox]), select, textarea')) return false;
  const isScrolling = target instanceof Element && isIn('.scrolls') && overflows(target);
  if (key.startsWith('Arrow') && (isScrolling || isIn('[type=range]'))) return false;
  return storage.shortcuts.read();
}

const overflows = (box: Element) =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

function actionFor(session: Session, key: string): (() => void) | undefined {
  const { game } = session;
  if (!game) return undefined;
  const move = uiOf(game.kind).moveFor(key, game);
  if (move) return () => session.play(move);
  return new Map([
    ['h', session.askHint],
    ['p', session.playHint],
    ['u', session.undo],
    [',', () => session.step(-1)],
    ['.', () => session.step(1)],
  ]).get(key);
}

/** A number is played once no digit could follow it, or at a pause or any other key. */
class NumberEntry {
  private digits = '';
  private timer?: number;

  constructor(
    private readonly session: Session,
    private readonly onChange: (digits: string) => void,
  ) {}

  actionFor(key: string): (() => void) | undefined {
    if (/^\d$/.test(key) && this.moves().length > 0) return () => this.add(key);
    if (this.digits === '') return undefined;
    if (key === 'escape') return () => this.set('');
    if (key === 'enter') return () => this.finish();
    this.finish();
    return undefined;
  }

  private moves() {
    const { game } = this.session;
    return (game && uiOf(game.kind).numberedMoves?.(game)) ?? [];
  }

  private add(digit: string) {
    this.set(this.digits + digit);
    if (Number(this.digits) * 10 > this.moves().length) this.finish();
    else this.timer = setTimeout(() => this.finish(), NEXT_DIGIT_MS);
  }

  private finish() {
    const number = Number(this.digits);
    const move = this.moves()[number - 1];
    this.set('');
    if (move) this.session.play(move);
    else this.session.error.value = `Nothing here has the number ${number}.`;
  }

  private set(digits: string) {
    clearTimeout(this.timer);
    this.digits = digits;
    this.onChange(digits);
  }
}
