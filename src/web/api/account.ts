import { batch } from '@preact/signals';
import { isBlank } from '../../common/names';
import { forgetPlayer, keepInThisTab, remember, type Player } from '../state/sign-in';
import { storage } from '../state/storage';
import { dataOf, hasStatus, http } from './http';

/** The browser has the only copy of a new token, so it remembers it. */
export async function signUp(name: string): Promise<void> {
  const { token, ...player } = await dataOf(http.POST('/v1/players', { body: { name } }));
  remember({ token, player });
}

/** A token is typed from paper in groups and any case, or copied with a header or a row of a sheet. */
export function tokenIn(text: string): string {
  const afterPrefix = text.toLowerCase().replace(/.*token[_ ]/, '');
  const [digits = ''] = /(\s*[0-9a-f]){32}\b/.exec(afterPrefix) ?? [];
  return `token_${digits.replace(/\s/g, '')}`;
}

export async function playerWith(token: string): Promise<Player> {
  const headers = { Authorization: `Bearer ${token}` };
  const { id, name } = await dataOf(http.GET('/v1/players/me', { headers }));
  return { id, name };
}

/** With a token that was typed, in place of whoever is signed in to this tab. */
export function signIn(token: string, { id, name }: Player, isRemembered: boolean): void {
  const player = { id, name, hasCopy: true };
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
    await signUp(isBlank(name) ? 'Guest' : name);
    return create();
  }
}
