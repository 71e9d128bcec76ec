import { isBadOption, type BadOption, type Engine } from '../engines/core/engine';
import { Match } from '../engines/core/match';
import { kinds } from '../engines/registry';
import type { Change, GameHeader, Turn } from '../store/store';
import type { Game } from '../wire/games';
import type { Caller } from './caller';
import { newId } from './ids';
import type { Plan } from './ledger';
import type { Held } from './library';
import { presentGame } from './present';
import { stateVersionOf, type Table } from './tables';

export interface Deal extends Pick<
  GameHeader,
  'kind' | 'playerName' | 'label' | 'seed' | 'maxTurns' | 'origin' | 'aids'
> {
  readonly options: object;
  readonly content?: Held;
}

/** The content that a kind's options ask for, if they can and do. */
export function chosenContentId({ kind, options }: Pick<Deal, 'kind' | 'options'>) {
  const option = kinds[kind].content?.option;
  return option === undefined ? undefined : (options as Partial<Record<string, string>>)[option];
}

export const newIdentity = ({ player }: Caller) => ({
  id: newId('game'),
  watchId: newId('watch'),
  ownerId: player?.id,
  createdAt: Date.now(),
});

/** A new game at turn 0, not yet stored. */
export function deal(caller: Caller, engine: Engine, terms: Deal): Table | BadOption {
  const { options: given, content, ...facts } = terms;
  const kind = kinds[facts.kind];
  const option = kind.content?.option;
  const options = option ? { ...given, [option]: content?.id } : given;
  const { playerName, seed, maxTurns } = facts;
  const begun = Match.begin(engine, { playerName, seed, options }, maxTurns);
  if (isBadOption(begun)) return begun;

  const header: GameHeader = {
    ...facts,
    ...newIdentity(caller),
    rulesVersion: kind.rulesVersion,
    aids: begun.headStart ? [...facts.aids, 'head-start'] : facts.aids,
  };
  const game = {
    header,
    setup: { contentId: content?.id, options: begun.options, layout: begun.match.terms.layout },
    progress: begun.progress,
    stateVersion: stateVersionOf(kind),
    revision: 0,
    updatedAt: header.createdAt,
  };
  return { game, engine, match: begun.match, content };
}

export const addition = (table: Table, turns: Turn[], ...before: Change[]): Plan<Game> => ({
  answer: presentGame(table),
  changes: [...before, { type: 'addGame', game: table.game, turns }],
  about: { gameId: table.game.header.id },
});
