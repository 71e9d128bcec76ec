import { BATTLE_EVENTS } from '../battle/events';
import { BLANK, DIRECTIONS, POTION, TRAINER, TREE, WILD } from './terrain';

export const GOAL =
  'Capture all 18 wild Pokémon to win. One of yours that faints never fights again, and you lose ' +
  'when the whole party has fainted. Walk onto a wild Pokémon to battle it, and choose one of ' +
  'your party to send out.';

export const WALKS = DIRECTIONS.map((direction) => ({
  move: direction,
  aliases: [direction.charAt(0)],
  description: `While exploring, takes a step ${direction}. A step onto a wild Pokémon starts a battle.`,
}));

export const guide = {
  title: 'Pokémon',
  rules:
    `${GOAL} In simple battles, yours hits first, a wild Pokémon joins your party at 0 HP, and ` +
    'nothing heals, so pick your fights by type and level. With `battles: full`, you use real ' +
    'moves and catch by throwing balls, which hold best on a weak or sleeping target. There, a ' +
    'wild Pokémon that faints gives experience and comes back elsewhere in its row, changing ' +
    'costs the turn, and potions heal. With full battles or `sight: met`, one that you run from ' +
    'stays. Otherwise it never returns, and the game can then no longer be won.',
  defaultPlayerName: 'Ash',
  moves: [
    ...WALKS,
    {
      move: 'choose 2',
      aliases: ['change 2', 'change pokemon 2'],
      description:
        'While choosing or battling, sends out the Pokémon in that slot of the party, from 1. The wild one gets no hit, except for a change in a full battle.',
    },
    {
      move: 'attack',
      aliases: [],
      description:
        'While battling, hits the wild Pokémon, which hits back if it still stands. Not in full battles.',
    },
    {
      move: 'use Thunderbolt',
      aliases: ['use 2'],
      description: 'In a full battle, uses a move of the Pokémon that is out, by name or by place.',
    },
    {
      move: 'throw',
      aliases: ['throw ball'],
      description: 'In a full battle, throws a Poké Ball. They never run out.',
    },
    {
      move: 'potion 2',
      aliases: [],
      description:
        'With full battles, while exploring or battling, gives 40 HP to the Pokémon in that slot.',
    },
    {
      move: 'run',
      aliases: ['run away'],
      description:
        'While choosing or battling, ends the battle. The wild Pokémon is gone for good, or with full battles or `sight: met` stays and recovers.',
    },
  ],
  legend: [
    { symbol: TRAINER, meaning: 'the trainer' },
    { symbol: TREE, meaning: 'a tree, which blocks the way' },
    { symbol: WILD, meaning: 'a wild Pokémon' },
    { symbol: POTION, meaning: 'a potion, with full battles' },
    { symbol: BLANK, meaning: 'open ground' },
  ],
  refusals: [
    'unknown-move',
    'blocked',
    'wrong-phase',
    'no-such-slot',
    'fainted',
    'already-out',
    'no-such-move',
    'no-pp',
    'no-potions',
    'unhurt',
  ],
  schemas: {
    events: {
      started: {},
      moved: { required: ['from', 'to'] },
      'battle-started': { required: ['species'] },
      'sent-out': { required: ['slot', 'species'], properties: { by: {} } },
      attacked: {
        required: ['by', 'species', 'damage', 'effectiveness', 'hpAfter'],
        properties: { attackType: {}, slot: {}, isCritical: {} },
      },
      fainted: { required: ['slot', 'species'], properties: { by: {} } },
      captured: { required: ['slot', 'species'] },
      'ran-away': { required: ['species'] },
      ...BATTLE_EVENTS,
      'ball-thrown': { required: ['species', 'shakes'] },
      'wild-fainted': { required: ['species'], properties: { by: {} } },
      'wild-returned': { required: ['species', 'position'] },
      'experience-gained': { required: ['slot', 'species', 'experience'] },
      'level-gained': { required: ['slot', 'species', 'level'] },
      'move-learned': { required: ['slot', 'species', 'moveName'] },
      evolved: { required: ['slot', 'species', 'evolvedFrom'] },
      'potion-found': { required: ['position'] },
      'potion-used': { required: ['slot', 'species'] },
      won: {},
      lost: {},
    },
  },
};
