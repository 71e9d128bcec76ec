import { at } from '../../common/lists';
import { moveNamed } from '../battle/data';
import type { Pokemon } from '../battle/pokemon';
import type { Random } from '../kit';
import { dealPokemon, dealTeam, ENTRIES, PICKED } from './deal';
import { parseMove } from './moves';
import type { Player, State } from './state';
import type { DuelPokemon, DuelSide, DuelView } from './types';

/**
 * A duel that would give this view. A view does not show whether the other side has chosen, so
 * here it has not, and a search chooses for it without seeing this side's choice.
 */
export function sampleState(view: DuelView, viewer: number, random: Random): State {
  const players = view.sides.map((side) =>
    side.seat === viewer ? ownSide(view, side, random) : otherSide(view, side, random),
  );
  return { round: view.round, players };
}

function ownSide(
  { picks = [], choice = '' }: DuelView,
  { team }: DuelSide,
  random: Random,
): Player {
  const slot = slotOut(team);
  const move = parseMove(choice);
  return {
    team: team.map((seen) =>
      restore(
        seen,
        seen.moves.map(({ name }) => name),
        random,
      ),
    ),
    slot,
    picks,
    // The view does not tell which have been out, but any that is hurt has.
    revealed: team.flatMap((seen, index) =>
      seen.isActive || seen.hp < seen.maxHp ? index + 1 : [],
    ),
    choice: move && (move.verb === 'use' ? move : { verb: 'choose', slot: move.slot }),
  };
}

function otherSide({ phase }: DuelView, { team }: DuelSide, random: Random): Player {
  if (phase === 'picking') return { team: dealTeam(random), slot: 0, picks: [], revealed: [] };
  const entries = team.map(({ number }) =>
    ENTRIES.filter(({ species }) => species.number === number),
  );
  const known = team.map((seen, index) => {
    const shown = seen.moves.map(({ name }) => name);
    return restore(seen, dealPokemon(at(at(entries, index), 0), random, shown).moves, random);
  });
  const others = ENTRIES.filter((entry) => !entries.some(([one]) => one === entry));
  const unseen = random.sample(others, PICKED - team.length).map((one) => dealPokemon(one, random));
  const revealed = team.map((_, index) => index + 1);
  return { team: [...known, ...unseen], slot: slotOut(team), picks: [], revealed };
}

const slotOut = (team: DuelPokemon[]) => team.findIndex(({ isActive }) => isActive) + 1;

function restore(seen: DuelPokemon, moves: readonly string[], random: Random): Pokemon {
  const { number, level, hp, status, stages } = seen;
  const pp = moves.map(
    (move) => (seen.moves.find(({ name }) => name === move) ?? moveNamed(move)).pp,
  );
  const sleep = status === 'sleep' ? random.between(1, 3) : undefined;
  const confusion = seen.isConfused && random.between(1, 4);
  return { number, level, hp, moves, pp, status, stages, sleep, confusion: confusion || undefined };
}
