import { at } from '../../common/lists';
import { findMove, findReserve, noSuchSlot } from '../battle/choices';
import { STANDARD_DEX as dex } from '../battle/dex';
import type { Luck, Owner } from '../battle/field';
import { isStanding } from '../battle/pokemon';
import type { Pokemon } from '../battle/pokemon';
import { activeOf, playTurn } from '../battle/turn';
import type { Choice } from '../battle/turn';
import { isRefusal, refuse, unknownMove } from '../kit';
import type { EngineEvent, Outcome, Refusal, Step } from '../kit';
import { formatMove, parseMove } from './moves';
import type { Move } from './moves';
import { activeSeats, phaseOf, playerAt, SEATS, withPlayer } from './state';
import type { Player, State } from './state';
import type { DuelPhase } from './types';

const PHASES: Record<DuelPhase, { verbs: Move['verb'][]; when: string; examples: string }> = {
  picking: { verbs: ['pick'], when: 'while picking', examples: '"pick" and a slot number' },
  battling: {
    verbs: ['use', 'choose'],
    when: 'in the battle',
    examples: '"use" and a move, or "choose" and a slot number',
  },
  replacing: { verbs: ['choose'], when: 'after a faint', examples: '"choose" and a slot number' },
};

const nameOf = ({ number }: Pokemon) => dex.species(number).name;

/** A slot would tell the other side in what order the team was picked. */
const ownerAt = (seat: number): Owner => ({ prefix: `Seat ${seat}'s `, details: () => ({ seat }) });

/** Every step is sealed: a Pokémon may faint before it shows what it was told to do. */
export function play(state: State, seat: number, text: string, luck: Luck): Step<State> | Refusal {
  const phase = phaseOf(state);
  const { verbs, when, examples } = PHASES[phase];
  const typed = parseMove(text);
  if (!typed) return unknownMove(text, examples);
  if (!verbs.includes(typed.verb)) {
    return refuse('wrong-phase', `"${typed.verb}" is not allowed ${when}; try ${examples}.`);
  }

  const decision = decide(playerAt(state, seat), typed);
  if (isRefusal(decision)) return decision;
  const decided = withPlayer(state, seat, decision.player);
  const outcome =
    activeSeats(decided).length > 0 ? { state: decided } : RESOLVE[phase](decided, luck);
  const events = [{ ...decision.event, seenBy: [seat] }, ...(outcome.events ?? [])];
  return { ...outcome, events, move: formatMove(decision.move), sealed: true };
}

interface Decision {
  readonly player: Player;
  readonly move: Move;
  readonly event: EngineEvent;
}

function decide(player: Player, move: Move): Decision | Refusal {
  if (move.verb === 'use') {
    const name = findMove(dex, activeOf(player), move.move);
    return isRefusal(name) ? name : chosen(player, { verb: 'use', move: name }, name);
  }
  if (move.verb === 'pick') return pick(player, move.slot);
  const member = findReserve(dex, player, move.slot);
  if (isRefusal(member)) return member;
  return chosen(player, { verb: 'choose', slot: move.slot }, `to send out ${nameOf(member)}`);
}

const chosen = (player: Player, choice: NonNullable<Player['choice']>, what: string): Decision => ({
  player: { ...player, choice },
  move: choice,
  event: { type: 'chose', message: `You choose ${what}.` },
});

function pick(player: Player, slot: number): Decision | Refusal {
  const member = player.team[slot - 1];
  if (!member) return noSuchSlot(player.team.length);
  const species = nameOf(member);
  if (player.picks.includes(slot)) {
    return refuse('already-picked', `You have picked ${species} already; pick another.`);
  }
  return {
    player: { ...player, picks: [...player.picks, slot] },
    move: { verb: 'pick', slot },
    event: { type: 'picked', message: `You pick ${species}.`, slot, species },
  };
}

/** What happens once every side that had to choose has done so. */
const RESOLVE: Record<DuelPhase, (state: State, luck: Luck) => Outcome<State>> = {
  picking: sendOutLeaders,
  battling: fightRound,
  replacing: sendOutReplacements,
};

function sendOutLeaders({ players }: State): Outcome<State> {
  const ready = players.map(({ team, picks }) => ({
    team: picks.map((slot) => at(team, slot - 1)),
    slot: 1,
    picks: [],
    revealed: [1],
  }));
  const state = { round: 1, players: ready };
  return { state, events: SEATS.map((seat) => sentOut(state, seat)) };
}

function fightRound(state: State, luck: Luck): Outcome<State> {
  const choiceOf = (seat: number): Choice => {
    const side = playerAt(state, seat);
    return { owner: ownerAt(seat), side, action: side.choice ?? { verb: 'pass' } };
  };
  const { sides, events } = playTurn(dex, luck, [choiceOf(1), choiceOf(2)]);
  const players = sides.map(({ team, slot }, index) =>
    withOut({ ...at(state.players, index), team }, slot),
  );
  const after = { round: state.round + 1, players };

  const winners = SEATS.filter((seat) => playerAt(after, seat).team.some(isStanding));
  if (winners.length === SEATS.length) return { state: after, events };
  const message = winners[0]
    ? `Seat ${winners[0]} wins the duel!`
    : 'Neither side has a Pokémon left. It is a draw.';
  return {
    state: { ...after, round: state.round },
    events: [...events, { type: 'decided', message }],
    ending: { winners },
  };
}

function sendOutReplacements(before: State): Outcome<State> {
  const players = before.players.map((player) =>
    player.choice?.verb === 'choose' ? withOut(player, player.choice.slot) : player,
  );
  const state = { ...before, players };
  const changed = SEATS.filter((seat) => playerAt(before, seat).choice);
  return { state, events: changed.map((seat) => sentOut(state, seat)) };
}

const withOut = ({ team, picks, revealed }: Player, slot: number): Player => ({
  team,
  slot,
  picks,
  revealed: revealed.includes(slot) ? revealed : [...revealed, slot],
});

function sentOut(state: State, seat: number): EngineEvent {
  const species = nameOf(activeOf(playerAt(state, seat)));
  return {
    type: 'sent-out',
    message: `${ownerAt(seat).prefix}${species} comes out.`,
    seat,
    species,
  };
}
