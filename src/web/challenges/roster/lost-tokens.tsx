import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ParlorError } from '../../../client';
import { signOuts } from '../../state/sign-in';
import { slot } from '../../state/slot';
import { useSubmission } from '../../ui/submission';
import { confirmed } from '../../ui/task';
import { counted } from '../../ui/words';
import type { EntrantRow } from '../activity';
import { challenges, type Entrant } from '../api';
import { keepTokens } from '../tokens';

/** The names that were sent and whose tokens have not come, by challenge. It outlasts a reload. */
const unanswered = slot<Partial<Record<string, string[]>>>('unanswered', {}, 'sessionStorage');
const isSending = signal(false);

signOuts.subscribe((count) => count > 0 && unanswered.write({}));

const changeUnanswered = (id: string, change: (names: string[]) => string[]) =>
  unanswered.update((all) => ({ ...all, [id]: change(all[id] ?? []) }));

const forget = (id: string, names: (string | undefined)[]) =>
  changeUnanswered(id, (all) => all.filter((name) => !names.includes(name)));

/**
 * The server stores no response that holds tokens. So when one is lost and the request is sent
 * again, all its names are taken, which is left to `UnseenTokens` to tell.
 */
export async function addNames(id: string, names: string[], entrants: Entrant[]): Promise<void> {
  const entered = new Set(entrants.map(({ name }) => name));
  const newNames = names.filter((name) => !entered.has(name));
  changeUnanswered(id, (earlier) => [...earlier, ...newNames]);
  isSending.value = true;
  try {
    keepTokens(id, (await challenges.addRoster(id, names)).items);
    forget(id, newNames);
  } catch (error) {
    if (!(error instanceof ParlorError)) throw error;
    const now = new Set((await challenges.entrants(id)).map(({ name }) => name));
    if (newNames.length === names.length && names.every((name) => now.has(name))) return;
    forget(id, newNames);
    throw error;
  } finally {
    isSending.value = false;
  }
}

async function replaceTokens(id: string, rows: EntrantRow[]) {
  for (const { entrant } of rows.toReversed()) {
    keepTokens(id, [await challenges.replaceToken(id, entrant.id)]);
    forget(id, [entrant.name]);
  }
}

const notBegun = (rows: EntrantRow[]) =>
  rows.filter(({ entrant, activity }) => entrant.isOnRoster && activity === 'not begun');

interface Props {
  id: string;
  rows: EntrantRow[];
}

/** For tokens that never reached this page. */
export function UnseenTokens({ id, rows }: Props) {
  const names = new Set(isSending.value ? [] : unanswered.read()[id]);
  const unseen = notBegun(rows).filter(({ entrant }) => names.has(entrant.name ?? ''));
  const { form } = useSubmission({}, () => replaceTokens(id, unseen));
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), [unseen.length > 0]);
  if (unseen.length === 0) return null;
  return (
    <form {...form} class="panel">
      <p role="alert">
        {counted(unseen.length, 'name')} {unseen.length > 1 ? 'were' : 'was'} added, but the
        response with their tokens was lost on the way. Nobody else’s token will change.
      </p>
      <button class="primary" ref={button}>
        Make {counted(unseen.length, 'new token')}
      </button>
    </form>
  );
}

/** For tokens that were lost before they were handed out. */
export function LostTokens({ id, rows }: Props) {
  const waiting = notBegun(rows);
  if (waiting.length === 0) return null;
  const replaceAll = confirmed(
    {
      title: `Make ${counted(waiting.length, 'new token')}?`,
      text: 'Everyone on the roster who has not begun gets one, and the token that they have stops at once.',
      action: 'Make new tokens',
    },
    () => replaceTokens(id, waiting),
  );
  return (
    <button class="small" onClick={replaceAll}>
      New tokens for all who have not begun
    </button>
  );
}
