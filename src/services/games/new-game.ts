import type { Game } from '../../contract/games';
import { isRefusal, type Refusal } from '../../engines/kit';
import { GameRules } from '../../engines/kit/rules';
import type { Change, GameHeader, Turn } from '../../store/store';
import type { Decision } from '../commands/runner';
import type { StoredContent } from '../content/repository';
import { newId } from '../ids';
import type { CheckedSetup } from '../kinds/setup';
import { firstUnseenTurn } from '../seats/seating';
import type { LoadedGame } from './loader';
import { presentGame } from './responses';

export interface NewGameTerms
  extends
    CheckedSetup,
    Pick<GameHeader, 'ownerId' | 'playerName' | 'label' | 'seed' | 'origin' | 'aids'> {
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
export function newGame(terms: NewGameTerms): LoadedGame | Refusal {
  const { kind, options: given, content, seats, ...facts } = terms;
  const contentOption = kind.builtIn?.option;
  const options = contentOption ? { ...given, [contentOption]: content?.id } : given;
  const { playerName, seed, maxTurns } = facts;
  const setup = { playerName, seed, maxTurns, options, seats };
  const started = GameRules.start(kind.definitionFor(content), setup);
  if (isRefusal(started)) return started;

  const { rules, snapshot, headStart } = started;
  const header: GameHeader = {
    ...facts,
    ...newIdentity(facts.ownerId),
    kind: kind.name,
    rulesVersion: kind.rulesVersion,
    aids: headStart ? [...facts.aids, 'head-start'] : facts.aids,
  };
  const game = {
    header,
    setup: { contentId: content?.id, options: rules.terms.options, layout: rules.terms.layout },
    snapshot,
    stateVersion: kind.stateVersion,
    revision: 0,
    updatedAt: header.createdAt,
  };
  return { game, rules, content };
}

export function insertGame(loaded: LoadedGame, turns: Turn[], ...before: Change[]): Decision<Game> {
  const answer = presentGame(
    loaded,
    loaded.game.seating && turns.slice(firstUnseenTurn(loaded.game)),
  );
  const game = { ...loaded.game, progress: answer.progress };
  return {
    answer,
    changes: [...before, { type: 'addGame', game, turns }],
    about: { gameId: game.header.id },
  };
}
