import { battleMoveFor, MOVE_KEY_HELP } from '../battle/move-buttons';
import { Sprite } from '../battle/sprite';
import type { GameUi } from '../game-ui';
import { Board, Controls, Details, slotMoves } from './board';

const Cover = () => (
  <>
    <rect width="320" height="180" fill="#f6c98f" />
    <path d="M190 0h130v180H130z" fill="#a9c8ee" />
    <path d="m190 0-42 84 26 6-44 90 62-104-26-6 38-70z" fill="#fffaf0" />
    <g transform="translate(92 112) scale(3)">
      <Sprite number={2} types={['Fire']} />
    </g>
    <g transform="translate(236 92) scale(3)">
      <Sprite number={3} types={['Grass', 'Poison']} />
    </g>
  </>
);

export const duel: GameUi = {
  title: 'Pokémon duel',
  blurb: 'Pick three of six, and outguess the bot or a friend. Both of you choose at once.',
  victory: 'You win the duel!',
  confetti: '★',
  moveFor: (key, game) => battleMoveFor(key, game.duel?.moves),
  numberedMoves: slotMoves,
  suitsAnyTurn: (move) => move.startsWith('pick '),
  keyHelp: [['1 2 …', 'Pick or send out that Pokémon'], ...MOVE_KEY_HELP],
  Cover,
  Board,
  Controls,
  Details,
};
