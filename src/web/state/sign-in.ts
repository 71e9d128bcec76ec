import { batch, effect, signal } from '@preact/signals';
import { slot } from './slot';

export interface Player {
  id: string;
  name: string;
  /** Whether they typed their token, and so have a copy of it. */
  hasCopy?: boolean;
  /** The id of the challenge that they were made for, by entering it with a name. */
  madeFor?: string;
}

interface SignIn {
  token: string;
  /** Release 1.0.0 kept a token without its player. */
  player: Player | null;
}

const rememberedToken = slot('token', '');
const rememberedPlayer = slot<Player | null>('player', null);
const inThisTab = slot<{ token: string; player: Player; since: number } | null>(
  'signIn',
  null,
  'sessionStorage',
);
/**
 * When each player first signed in to a tab. A tab's sign-in holds only while it agrees with this,
 * which is how signing out reaches a tab that is asleep, or is closed and later restored.
 */
const signedInSince = slot<Partial<Record<string, number>>>('signedInSince', {});

export const remembered = (): SignIn => ({
  token: rememberedToken.read(),
  player: rememberedPlayer.read(),
});

/** The player of the site's own account, whom the server prefers to any token. */
export const account = signal<Player | undefined>(undefined);

/** Whom this tab acts as. The token is empty where that is nobody, or an account. */
export function signedIn(): SignIn {
  if (account.value) return { token: '', player: account.value };
  const own = inThisTab.read();
  return own && own.since === signedInSince.read()[own.player.id] ? own : remembered();
}

export const isSignedIn = (): boolean => signedIn().token !== '' || account.value !== undefined;

/** Signs in every tab that has no sign-in of its own, until someone signs out. */
export function remember({ token, player }: SignIn): void {
  batch(() => {
    rememberedPlayer.write(player);
    rememberedToken.write(token);
  });
}

export function keepInThisTab(token: string, player: Player): void {
  const since = signedInSince.read()[player.id] ?? Date.now();
  batch(() => {
    signedInSince.update((all) => ({ ...all, [player.id]: since }));
    inThisTab.write({ token, player, since });
  });
}

export function renamePlayer(id: string, name: string): void {
  const own = inThisTab.read();
  const { player } = remembered();
  if (own?.player.id === id) inThisTab.write({ ...own, player: { ...own.player, name } });
  if (player?.id === id) rememberedPlayer.write({ ...player, name });
}

/** Leaves alone any tab in which the same player has another token. */
export function forgetToken(token: string): void {
  batch(() => {
    if (inThisTab.read()?.token === token) inThisTab.write(null);
    if (remembered().token === token) remember({ token: '', player: null });
  });
}

/** Signs this tab's player out of every tab. */
export function forgetPlayer(): void {
  const { token, player } = signedIn();
  batch(() => {
    forgetToken(token);
    if (!player) return;
    signedInSince.update((all) => ({ ...all, [player.id]: undefined }));
    if (remembered().player?.id === player.id) forgetToken(remembered().token);
  });
}

/** Counts the sign-outs that this page has seen. What it holds for a player must go at each. */
export const signOuts = signal(0);

let lastToken = '';
effect(() => {
  const { token } = signedIn();
  if (lastToken && token !== lastToken) signOuts.value = signOuts.peek() + 1;
  lastToken = token;
  const own = inThisTab.read();
  if (own && own.token !== token) inThisTab.write(null);
});
