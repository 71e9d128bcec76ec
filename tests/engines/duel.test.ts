import { range } from '../../src/common/lists';
import { DATA } from '../../src/engines/battle/data';
import { createPokemon } from '../../src/engines/battle/pokemon';
import { duel } from '../../src/engines/duel';
import { ENTRIES } from '../../src/engines/duel/deal';
import { Random } from '../../src/engines/kit/random';
import { checkGame } from '../../src/testing';
import { pokemonOf } from '../support/battles';
import { playDuel, startDuel } from '../support/duels';

/** A duel under way between two given teams, or else just dealt. */
function duelOf(...teams) {
  const { rules, snapshot } = startDuel('test');
  const players = teams.map((team) => ({ team, slot: 1, picks: [], revealed: [1] }));
  return {
    snapshot: teams.length > 0 ? { ...snapshot, state: { round: 1, players } } : snapshot,
    get active() {
      return rules.activeSeats(this.snapshot);
    },
    seenBy(seat?) {
      return rules.observe(this.snapshot, seat);
    },
    play(seat, move) {
      const played = rules.play(this.snapshot, move, seat);
      this.snapshot = played.snapshot ?? this.snapshot;
      return played;
    },
  };
}

const jolteon = pokemonOf('Jolteon', ['Thunderbolt', 'Double-Edge']);
const gyarados = pokemonOf('Gyarados', ['Bite', 'Leer']);
const dying = (pokemon) => ({ ...pokemon, hp: 1 });

test('passes the check that any game can be given', () => {
  expect(checkGame(duel, { playouts: 3 }).turns).toBeGreaterThan(30);
});

test('deals weaker species at higher levels', () => {
  const levelOf = (name) => ENTRIES.find(({ species }) => species.name === name).level;
  expect(['Mewtwo', 'Machamp', 'Beedrill'].map(levelOf)).toEqual([42, 50, 58]);
});

test('each side picks three of six, and the first leads', () => {
  const game = duelOf();
  const dealt = game.seenBy(1).view.sides[0].team.map(({ species }) => species);
  expect(new Set(dealt).size).toBe(6);

  for (const slot of [5, 2, 6]) game.play(1, `PICK ${slot}`);
  expect([game.active, game.seenBy(1).view.picks]).toEqual([[2], [5, 2, 6]]);
  game.play(2, 'pick 1');
  const refusals = ['pick 1', 'pick 7', 'use 1', 'pick'].map((move) => game.play(2, move).code);
  expect(refusals).toEqual(['already-picked', 'no-such-slot', 'wrong-phase', 'unknown-move']);
  for (const slot of [2, 3]) game.play(2, `pick ${slot}`);

  const teamSeenBy = (seat?) => game.seenBy(seat).view.sides[0].team.map(({ species }) => species);
  expect(teamSeenBy(1)).toEqual([dealt[4], dealt[1], dealt[5]]);
  expect([teamSeenBy(2), teamSeenBy()]).toEqual([[dealt[4]], [dealt[4]]]);
});

test('a round waits for both, and only the side that lost a Pokémon replaces it', () => {
  const game = duelOf([jolteon, jolteon], [gyarados, jolteon]);
  expect(game.play(2, 'use 1')).toMatchObject({ move: 'use Bite', sealed: true });
  expect([game.active, game.seenBy(2).view.choice]).toEqual([[1], 'use Bite']);

  game.play(1, 'use thunderbolt');
  expect([game.active, game.seenBy(2).legalMoves]).toEqual([[2], ['choose 2']]);
  expect(game.seenBy(1).progress).toBe(33);
  const moves = game.seenBy().view.sides.map(({ team }) => team[0].moves.map(({ name }) => name));
  expect(moves).toEqual([['Thunderbolt'], []]);

  game.play(2, 'choose 2');
  expect(game.active).toEqual([1, 2]);
  expect(duel.render({ view: game.seenBy().view })).toMatchInlineSnapshot(`
   "Round 2

   Seat 1, 2 of 3 standing:
   > - Jolteon (Electric, level 50): 140/140 HP
       Thunderbolt (Electric 90, 14 PP)

   Seat 2, 1 of 3 standing:
     - Gyarados (Water/Flying, level 50): 0/170 HP, fainted
   > - Jolteon (Electric, level 50): 140/140 HP"
  `);
});

test.each([
  ['use Thunderbolt', [1]],
  ['use Double-Edge', []],
])('the last blow, by %s, leaves the winners %j', (move, winners) => {
  const game = duelOf([dying(jolteon)], [dying(gyarados)]);
  game.play(1, move);
  expect(game.play(2, 'use Bite').snapshot.winners).toEqual(winners);
});

describe('secrets', () => {
  /** The same side, but for all that the other has not been shown. */
  function disguised(player, random) {
    const stranger = () => createPokemon(random.pick(ENTRIES).species, 50);
    const team = player.team.map((member, index) => {
      if (!player.revealed.includes(index + 1)) return stranger();
      const moves = member.moves.map((name, place) => {
        const move = DATA.moves.find((one) => one.name === name);
        if (member.pp[place] < move.pp) return { name, pp: member.pp[place] };
        return random.pick(DATA.moves.filter((one) => !member.moves.includes(one.name)));
      });
      const shuffled = random.shuffle(moves);
      return {
        ...member,
        moves: shuffled.map(({ name }) => name),
        pp: shuffled.map(({ pp }) => pp),
        ...(member.sleep && { sleep: member.sleep + 1 }),
        ...(member.confusion && { confusion: member.confusion + 1 }),
      };
    });
    const order = random.shuffle(range(team.length));
    const moved = (slot) => order.indexOf(slot - 1) + 1;
    return {
      team: order.map((index) => team[index]),
      slot: moved(player.slot),
      picks: player.picks.map(moved),
      revealed: player.revealed.map(moved),
      ...(player.choice && { choice: { verb: 'use', move: 'Tackle' } }),
    };
  }

  const games = range(4).map((seed) => playDuel(`secret-${seed}`, ['random', 'bot']));
  const eventsFor = (viewer, { events }) =>
    events.filter(({ seenBy }) => !seenBy || seenBy.includes(viewer));

  test("no view, hint or list of moves changes when the other's secrets do", () => {
    const random = Random.seeded('disguises', 'test');
    for (const { rules, steps } of games) {
      for (const { before } of steps) {
        for (const viewer of [1, 2, undefined]) {
          const players = before.state.players.map((player, index) =>
            index + 1 === viewer ? player : disguised(player, random),
          );
          const answers = (at) =>
            JSON.stringify([
              rules.observe(at, viewer),
              rules.describeMoves(at, viewer),
              rules.hint(at, viewer),
            ]);
          expect(answers({ ...before, state: { ...before.state, players } })).toBe(answers(before));
        }
      }
    }
  });

  test('a choice shows the other side nothing until the round is played', () => {
    for (const { steps } of games) {
      expect(steps.every(({ sealed }) => sealed)).toBe(true);
      const early = steps.filter(({ seat, snapshot }) => {
        const { choice, picks } = snapshot.state.players[seat - 1];
        return choice || picks.length > 0;
      });
      expect(early.length).toBeGreaterThan(5);
      expect(early.flatMap(({ seat, snapshot }) => eventsFor(3 - seat, snapshot))).toEqual([]);
    }
  });

  test("a round's events do not change with the other's reserves, order or unused choice", () => {
    const roundSeenBy1 = (team, first, second) => {
      const game = duelOf([jolteon], team);
      return [first, second].flatMap((move) => {
        game.play(1, 'use Thunderbolt');
        return eventsFor(1, game.play(2, move).snapshot);
      });
    };
    const [snorlax, onix] = [pokemonOf('Snorlax', ['Tackle']), pokemonOf('Onix', ['Harden'])];
    const seen = roundSeenBy1([gyarados, snorlax, jolteon], 'use Bite', 'choose 2');
    expect(roundSeenBy1([gyarados, onix, snorlax], 'use Leer', 'choose 3')).toEqual(seen);
    expect(seen.at(-1)).toMatchObject({ type: 'sent-out', seat: 2, species: 'Snorlax' });
  });
});
