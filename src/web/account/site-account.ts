import { dataOf, hasStatus, http } from '../api/http';
import { account, type Player } from '../state/sign-in';

async function fetchAccount(): Promise<Player | undefined> {
  try {
    const { id, name, accountId } = await dataOf(http.GET('/v1/players/me'));
    return accountId === undefined ? undefined : { id, name };
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    return undefined;
  }
}

/** The site signs its users in and out in its own pages, so this one looks again on their return. */
export async function followAccount(): Promise<void> {
  async function recheck() {
    if (document.hidden) return;
    const now = await fetchAccount().catch(() => account.value);
    if (now?.id === account.value?.id) account.value = now;
    else location.reload();
  }
  account.value = await fetchAccount().catch(() => undefined);
  document.addEventListener('visibilitychange', () => void recheck());
}
