import { api } from '../../api/client';
import { unlessMissing } from '../../api/http';
import type { Diver, Game } from '../../api/types';
import { amendBookmark, bookmarkOf } from '../../state/bookmarks';
import { ask } from '../../state/notices';
import { storage, type SavedDiver } from '../../state/storage';
import { formatTime } from '../../ui/words';

export function keepDiver(
  { id, name, depth, savedAt, options }: Diver,
  more: Partial<SavedDiver> = {},
): void {
  storage.divers.update((divers) => {
    const known = divers.find((diver) => diver.id === id) ?? {
      playerId: storage.player.read()?.id,
    };
    const others = divers.filter((diver) => diver.id !== id);
    return [{ ...known, id, name, depth, savedAt, options, ...more }, ...others];
  });
}

export const forgetDiver = (id: string) =>
  storage.divers.update((divers) => divers.filter((diver) => diver.id !== id));

/**
 * Updates the save that a game came from or last made, or else makes one. It asks first if that
 * save is not an earlier state of this game, and gives nothing if the player cancels.
 */
export async function saveDiver(game: Game): Promise<Diver | undefined> {
  const { diverId, saved } = bookmarkOf(game.id) ?? {};
  const old = diverId ? await api.diver(diverId).catch(unlessMissing) : undefined;
  const isOwnPast = old?.savedAt === saved?.at && saved !== undefined;
  const answer = old && !isOwnPast ? await askAbout(old, game) : undefined;
  if (answer === 'cancel') return undefined;

  const diver = await (old && answer !== 'action'
    ? api.overwriteDiver(old.id, game.id)
    : api.saveDiver(game));
  keepDiver(diver, { difficulty: game.subnautica?.biomes ? 'hard' : 'normal' });
  amendBookmark(game.id, { diverId: diver.id, saved: { at: diver.savedAt, turn: game.turn } });
  return diver;
}

const askAbout = ({ name, depth, savedAt }: Diver, game: Game) =>
  ask({
    title: `Replace the save at ${depth} m?`,
    text: `${name} was saved at ${depth} m on ${formatTime(savedAt)}, and this game does not follow on from there. It is at ${game.subnautica?.depth} m.`,
    action: 'Keep both',
    alternative: 'Replace',
  });
