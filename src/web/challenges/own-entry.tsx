import { renamePlayer } from '../state/sign-in';
import { storage } from '../state/storage';
import { challenges, type Challenge } from './api';

export const REMOVED =
  'The organiser has removed you from this challenge, so your rounds no longer count. Ask them if this is a mistake.';

export const Removed = () => (
  <p class="error" role="alert">
    {REMOVED}
  </p>
);

/** Gets a challenge. A player who was made for it takes the name that its organiser has given. */
export async function loadAsEntrant(id: string): Promise<Challenge> {
  const player = storage.player.read();
  const challenge = await challenges.get(id);
  const { name, isOnRoster } = challenge.ownEntry ?? {};
  if (player && name && name !== player.name && (isOnRoster || player.madeFor === id)) {
    renamePlayer(player.id, name);
  }
  return challenge;
}
