import { setTimeout } from 'node:timers/promises';
import { quote } from '../../common/fault';
import { plural } from '../../common/text';
import { formats } from '../../content/formats';
import { PRUNABLE, type Prunable, type Store } from '../../store/store';
import { SERVER, type Caller } from '../caller';
import type { ContentRepository } from '../content/repository';
import { isId } from '../ids';
import { checkPermitted } from '../play/permissions';
import { Problem } from '../problem';
import type { Services } from '..';
import type { PlayerAdmin } from './players';

const DAY_MS = 24 * 60 * 60 * 1000;

export const daysAgo = (days: number): number => Math.floor(Date.now() - days * DAY_MS);

/** How many of each thing, by its plural. */
export type Counts = Partial<Record<Prunable | 'players' | 'turns', number>>;

/** A deletion that has been counted and not yet made. */
export interface Deletion {
  /** The one thing that was named, in words. */
  readonly subject?: string;
  readonly counts: Counts;
  /** Gives what did go. */
  carryOut(): Promise<Counts>;
}

const missing = (noun: string) => new Problem('not-found', `No ${noun} has that id.`);

/** Deletes as the owner would through the API, so that the same rules hold. */
export class Deletions {
  constructor(
    private readonly store: Store,
    private readonly services: Services,
    private readonly contents: ContentRepository,
    private readonly playerAdmin: PlayerAdmin,
  ) {}

  /** A game, diver, challenge or upload by its id, or a player by id or name. */
  of(text: string): Promise<Deletion> {
    const prefix = isId(text) && text.slice(0, text.indexOf('_'));
    if (prefix === 'game' || prefix === 'watch') return this.ofGame(text);
    if (prefix === 'diver') return this.ofDiver(text);
    if (prefix === 'challenge') return this.ofChallenge(text);
    const format = Object.values(formats).find(({ idPrefix }) => idPrefix === prefix);
    return format ? this.ofUpload(text, format.noun) : this.ofPlayer(text);
  }

  async ofOld(days: number, chosen: readonly Prunable[]): Promise<Deletion> {
    await this.services.closer.closeAllDue();
    const subjects = PRUNABLE.filter((subject) => chosen.includes(subject));
    const pruning = { subjects, before: daysAgo(days), keptUploads: this.contents.builtInIds };
    const countEach = async (count: (subject: Prunable) => Promise<number>) => {
      const counts: Counts = {};
      for (const subject of subjects) counts[subject] = await count(subject);
      return counts;
    };
    return {
      counts: await countEach((subject) => this.store.countPrunable(subject, pruning)),
      carryOut: () => countEach((subject) => totalOf(this.store.prune(subject, pruning))),
    };
  }

  private async ofPlayer(idOrName: string): Promise<Deletion> {
    const player = await this.playerAdmin.find(idOrName);
    const [usage] = await this.store.searchPlayers({ id: player.id, limit: 1 });
    if (!usage) throw missing('player');
    const counts = { players: 1, games: usage.games, turns: usage.turns, divers: usage.divers };
    return single(`the player ${quote(player.name)}`, counts, () =>
      this.services.players.delete({ ...SERVER, player }),
    );
  }

  private async ofGame(id: string): Promise<Deletion> {
    const game = (await this.store.findGame(id)) ?? (await this.store.findWatchedGame(id));
    if (!game) throw missing('game');
    const { header, snapshot } = game;
    const subject = `the ${header.kind} game of ${quote(header.playerName)}`;
    return single(subject, { games: 1, turns: snapshot.turn }, async () =>
      game.seating && !game.seat
        ? this.deleteEverySeat(header.watchId)
        : this.services.games.delete(await this.ownerOf(header), header.id),
    );
  }

  /** A move that gets in first fails the commit, which is then tried again. */
  private async deleteEverySeat(watchId: string): Promise<void> {
    const game = await this.store.findWatchedGame(watchId);
    if (!game?.seating) return;
    checkPermitted(game, 'delete');
    await this.store.commit([{ type: 'deleteSharedGame', game }]);
    return this.deleteEverySeat(watchId);
  }

  private async ofDiver(id: string): Promise<Deletion> {
    const diver = await this.store.findDiver(id);
    if (!diver) throw missing('saved diver');
    return single(`the saved diver ${quote(diver.name)}`, { divers: 1 }, async () =>
      this.services.divers.delete(await this.ownerOf(diver), id),
    );
  }

  private async ofChallenge(id: string): Promise<Deletion> {
    await this.services.closer.closeIfDue(id);
    const challenge = await this.store.findChallenge(id);
    if (!challenge) throw missing('challenge');
    return single(`the challenge ${quote(challenge.title)}`, { challenges: 1 }, () =>
      this.services.challenges.deleteAny(id),
    );
  }

  private async ofUpload(id: string, noun: string): Promise<Deletion> {
    const [upload] = await this.store.searchUploads({ id, limit: 1 });
    if (!upload) throw missing(noun);
    const kept = (reason: string) => new Problem('invalid-request', `That ${noun} is ${reason}.`);
    if (this.contents.builtInIds.includes(id)) throw kept('built in, so it stays');
    if (upload.games + upload.divers > 0) {
      const users = `${plural(upload.games, 'game')} and ${plural(upload.divers, 'diver')}`;
      throw kept(`used by ${users}; delete those first, which --upload lists`);
    }
    if (upload.challenges > 0) throw kept(`used by ${plural(upload.challenges, 'challenge')}`);
    return single(`the ${noun}`, { uploads: 1 }, async () => {
      const result = await this.store.commit([{ type: 'deleteContent', id }]);
      if (result !== 'committed') throw kept('in use');
    });
  }

  private async ownerOf({ ownerId }: { ownerId?: string }): Promise<Caller> {
    return ownerId ? { ...SERVER, player: await this.playerAdmin.find(ownerId) } : SERVER;
  }
}

const single = (subject: string, counts: Counts, remove: () => Promise<void>): Deletion => ({
  subject,
  counts,
  carryOut: () => remove().then(() => counts),
});

async function totalOf(batches: AsyncIterable<number>): Promise<number> {
  let total = 0;
  for await (const deleted of batches) {
    total += deleted;
    // A server beside this process needs its turn at SQLite's one write lock.
    await setTimeout(1);
  }
  return total;
}
