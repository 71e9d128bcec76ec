import { batch } from '@preact/signals';
import { holdsToken, isBlank } from '../../common/names';
import { account, forgetPlayer, keepInThisTab, remember, type Player } from '../state/sign-in';
import { storage } from '../state/storage';
import { dataOf, hasStatus, http } from './http';

/** The browser has the only copy of a new token, so it remembers it. */
export async function signUp(name: string): Promise<void> {
  const { token, ...player } = await dataOf(http.POST('/v1/players', { body: { name } }));
  remember({ token, player });
}

/** Makes a player for a task, and deletes them again if it fails. Nobody is signed in by this. */
export async function withNewPlayer<T>(name: string, task: (token: string) => Promise<T>) {
  const { token, ...player } = await dataOf(http.POST('/v1/players', { body: { name } }));
  try {
    return { token, player, result: await task(token) };
  } catch (error) {
    await http.DELETE('/v1/players/me', { headers: { Authorization: `Bearer ${token}` } });
    throw error;
  }
}

/** A token is typed from paper in groups and any case, or copied with a header or a row of a sheet. */
export function tokenIn(text: string): string {
  const afterPrefix = text.toLowerCase().replace(/.*token[_ ]/, '');
  const [digits = ''] = /(\s*[0-9a-f]){32}\b/.exec(afterPrefix) ?? [];
  return `token_${digits.replace(/\s/g, '')}`;
}

/** Also one that is mistyped, or has only its digits. */
export const looksLikeToken = (text: string) =>
  holdsToken(text) || /[0-9a-fol]{24}/i.test(text.replace(/[\s-]/g, ''));

export async function playerWith(token: string): Promise<Player> {
  const headers = { Authorization: `Bearer ${token}` };
  const { id, name } = await dataOf(http.GET('/v1/players/me', { headers }));
  return { id, name };
}

/** In place of whoever is signed in to this tab. */
export function signIn(token: string, player: Player, isRemembered: boolean): void {
  batch(() => {
    if (storage.token.read()) signOut();
    if (isRemembered) remember({ token, player });
    else keepInThisTab(token, player);
  });
}

export function signOut(): void {
  storage.name.write('');
  storage.joining.write(null);
  forgetPlayer();
}

/** Where only a player may do a thing, the first try at it signs up. */
export async function signingUpAs<T>(name: string, create: () => Promise<T>): Promise<T> {
  try {
    return await create();
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    if (account.value) {
      throw new Error(
        'You are no longer signed in to this site. Sign in again, or reload the page.',
      );
    }
    await signUp(isBlank(name) ? 'Guest' : name);
    return create();
  }
}
