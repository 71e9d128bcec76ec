import { batch, effect, signal } from '@preact/signals';
import type { Playback, Script, ScriptMove, ScriptSetup } from '../../contract/workbench';
import type { Game, Guide, WatchedGame } from '../api/types';

type Shown = Playback<Game, WatchedGame, Guide>;

const STORED = 'workbench';
/** Long enough to follow a game between bots. */
const BOT_PAUSE_MS = 250;
const OFFLINE = 'The workbench cannot be reached. Is parlor dev still running?';
const FIRST_SCRIPT: Script = { setup: { seed: '1', options: {} }, moves: [], turn: 0, bots: [] };

export const script = signal(
  (JSON.parse(sessionStorage.getItem(STORED) ?? 'null') as Script | null) ?? FIRST_SCRIPT,
);
/** After a fault it keeps the last guide and position that there were. */
export const shown = signal<Shown>({});
export const isStale = signal(false);
/** Why the move that the author has just tried was refused. */
export const refused = signal<{ seat: number; detail: string } | undefined>(undefined);

let latest = 0;
let isMoving = false;

async function playbackOf(next: Script): Promise<Shown> {
  const response = await fetch('workbench/playback', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(next),
  });
  return response.ok ? ((await response.json()) as Shown) : { fault: await response.text() };
}

/** Shows a script and lets the bots go on from it, unless something newer is asked for meanwhile. */
async function show(next: Script, tried?: ScriptMove): Promise<void> {
  const request = ++latest;
  if (!tried) script.value = next;
  isMoving = tried !== undefined;
  const playback = await playbackOf(next).catch((): Shown => ({ fault: OFFLINE }));
  if (request !== latest) return;
  isMoving = false;
  const { guide = shown.value.guide, position, refusal, botMove } = playback;
  if (tried && refusal !== undefined) {
    refused.value = { seat: tried.seat, detail: refusal };
    return;
  }
  batch(() => {
    // A move that met a bug stays in the script, so that the mended game plays it.
    script.value = next;
    shown.value = { ...playback, guide, position: position ?? shown.value.position };
    isStale.value = !position;
    refused.value = undefined;
  });
  if (!botMove) return;
  await new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS));
  if (request === latest) await show(withMove(next, next.turn, botMove));
}

const withMove = (before: Script, turn: number, move: ScriptMove): Script => ({
  ...before,
  moves: [...before.moves.slice(0, turn), move],
  turn: turn + 1,
});

const change = (changes: Partial<Script>) => void show({ ...script.value, ...changes });

/** Takes the place of any moves after the turn that is shown. */
export function play(move: ScriptMove): void {
  if (!isMoving) void show(withMove(script.value, shown.value.position?.turn ?? 0, move), move);
}

export const goTo = (turn: number) => change({ turn });

export const playOnFrom = (turn: number) =>
  change({ turn, moves: script.value.moves.slice(0, turn) });

export const startWith = (setup: ScriptSetup) => change({ setup, moves: [], turn: 0 });

export function setBot(seat: number, isBot: boolean): void {
  const others = script.value.bots.filter((other) => other !== seat);
  change({ bots: isBot ? [...others, seat] : others });
}

export function followSaves(): void {
  effect(() => sessionStorage.setItem(STORED, JSON.stringify(script.value)));
  const saves = new EventSource('workbench/saves');
  saves.onopen = saves.onmessage = () => change({});
  saves.onerror = () => (shown.value = { ...shown.value, fault: OFFLINE });
}
