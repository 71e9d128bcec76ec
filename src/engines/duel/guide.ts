import { BATTLE_EVENTS } from '../battle/events';

export const guide = {
  title: 'Pokémon duel',
  rules:
    "Make all three of the other side's Pokémon faint. Each side is dealt six, levelled to be " +
    'even, and picks three unseen; the first pick leads. Then both choose at once each round: use ' +
    'a move, or change Pokémon, which comes first and costs the round. Priority and then speed ' +
    'decide whose move goes first, and types, PP, stat stages and conditions work as in the ' +
    'series. You see only those of their Pokémon that have come out, and the moves that they used.',
  defaultPlayerName: 'Trainer',
  moves: [
    { move: 'pick 2', description: 'While picking, adds the Pokémon in that slot to your three.' },
    {
      move: 'use Thunderbolt',
      aliases: ['use 2'],
      description: 'While battling, uses a move of the Pokémon that is out, by name or by place.',
    },
    {
      move: 'choose 2',
      aliases: ['change 2'],
      description:
        'Sends out the Pokémon in that slot. It costs the round, unless yours has fainted.',
    },
  ],
  refusals: [
    ...['unknown-move', 'wrong-phase', 'no-such-slot', 'already-picked', 'fainted', 'already-out'],
    ...['no-such-move', 'no-pp'],
  ],
  schemas: {
    events: {
      started: {},
      picked: { required: ['slot', 'species'] },
      chose: {},
      'sent-out': { required: ['seat', 'species'] },
      attacked: {
        required: ['seat', 'species', 'damage', 'effectiveness', 'hpAfter'],
        properties: { attackType: {}, isCritical: {} },
      },
      fainted: { required: ['seat', 'species'] },
      ...BATTLE_EVENTS,
      decided: {},
    },
  },
};
