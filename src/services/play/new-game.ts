import type { Game } from '../../contract/games';
import { isRefusal, type Refusal } from '../../engines/kit';
import { GameFault } from '../../engines/kit/faults';
import { GameRules, type Started } from '../../engines/kit/rules';
import type { Change, GameHeader, SeatedGame, Seating, SoloGame, Turn } from '../../store/store';
import type { Command, Decision } from '../commands/runner';
import type { StoredContent } from '../content/repository';
import { newId, randomHex } from '../ids';
import type { CheckedSetup } from '../kinds/setup';
import { advance } from './advance';
import { withGame, type LoadedGame } from './loader';
import { presentGathered } from './responses';

export interface NewGameTerms
  extends
    CheckedSetup,
    Pick<GameHeader, 'ownerId' | 'playerName' | 'label' | 'seed' | 'origin' | 'aids' | 'hints'> {
  readonly content?: StoredContent;
  /** How many play, in a game with seats. */
  readonly seats?: number;
}

export const newIdentity = (ownerId?: string) => ({
  id: newId('game'),
  watchId: newId('watch'),
  ownerId,
  createdAt: Date.now(),
});

/** A game at turn 0, not yet stored. A refusal's code is the name of an option. */
export function newGame(terms: NewGameTerms): LoadedGame<SoloGame> | Refusal {
  const { kind, options: given, content, seats, ...facts } = terms;
  const contentOption = kind.builtIn?.option;
  const options = contentOption ? { ...given, [contentOption]: content?.id } : given;
  const { playerName, seed, maxTurns } = facts;
  const setup = { playerName, seed, maxTurns, options, seats };
  const started = GameRules.start(kind.definitionFor(content), setup);
  if (isRefusal(started)) return started;

  const header = {
    ...facts,
    ...newIdentity(facts.ownerId),
    kind: kind.name,
    rulesVersion: kind.rulesVersion,
  };
  return atStart(header, started, kind.stateVersion, content);
}

/** A new game on the terms of another, with a secret seed of its own. */
export function startAgain(
  { game, rules, content }: LoadedGame,
  own: Pick<GameHeader, 'ownerId' | 'playerName'> & Partial<GameHeader>,
): LoadedGame<SoloGame> {
  const seed = randomHex();
  const started = GameRules.start(rules.definition, { ...rules.terms, seed });
  if (isRefusal(started)) throw refusedAgain(rules, started);
  const header: GameHeader = {
    ...game.header,
    ...newIdentity(),
    seed,
    origin: 'new',
    aids: [],
    ...own,
  };
  return atStart(header, started, game.stateVersion, content);
}

const refusedAgain = ({ definition }: GameRules, { code }: Refusal) =>
  new GameFault(definition.name, 'start', `it refuses what it once accepted (${code})`);

function atStart(
  given: GameHeader,
  started: Started,
  stateVersion: number,
  content?: StoredContent,
): LoadedGame<SoloGame> {
  const { rules, snapshot, headStart } = started;
  const header: GameHeader = headStart ? { ...given, aids: [...given.aids, 'head-start'] } : given;
  const setup = {
    contentId: content?.id,
    options: rules.terms.options,
    layout: rules.terms.layout,
  };
  const game = { header, setup, snapshot, stateVersion, revision: 0, updatedAt: header.createdAt };
  return { game, rules, content };
}

/** Gives a game that is not yet stored its seats, with its player in one of them. */
export const seated = (
  loaded: LoadedGame,
  seat: number,
  seating: Seating,
): LoadedGame<SeatedGame> =>
  withGame(loaded, { ...loaded.game, seat, seating, sharedId: newId('shared') });

/** A game with seats logs its opening too, since a seat may first look long after turn 0. */
export const openingOf = ({ game: { snapshot, updatedAt } }: LoadedGame): Turn => ({
  turn: 0,
  move: '',
  events: snapshot.events,
  at: updatedAt,
});

/** Stores a new game, once any bots ahead of its player have moved. `earlier` is its log so far. */
export async function insertGame(
  loaded: LoadedGame,
  command: Command,
  earlier: readonly Turn[] = loaded.game.seating ? [openingOf(loaded)] : [],
  ...before: Change[]
): Promise<Decision<Game>> {
  const advanced = await advance(loaded, command);
  const turns = [...earlier, ...advanced.turns];
  // Making it is no turn, so it keeps its first revision and its time.
  const { revision, header } = loaded.game;
  const game = { ...advanced.game, revision, updatedAt: header.createdAt };
  const answer = await presentGathered({ ...advanced, game }, turns);
  return {
    answer,
    changes: [...before, { type: 'addGame', game: { ...game, progress: answer.progress }, turns }],
    about: { gameId: header.id },
  };
}
