import type { Guide } from '../../api/types';
import type { GameProps, GameUi } from '../game-ui';
import { CellBoard } from './cell-board';
import { Controls } from './controls';

/** For a kind of game that has no UI of its own: what its `board` gives, or else its `render`. */
export function plainUi(kind: string, guide?: Guide): GameUi {
  const title = guide?.title ?? kind;
  return {
    title,
    blurb: guide?.rules ?? '',
    victory: 'You win!',
    confetti: '*',
    moveFor: () => undefined,
    keyHelp: [],
    Cover,
    Board,
    Controls,
  };
}

const Board = ({ game, play }: GameProps) =>
  game.gameBoard ? (
    <CellBoard board={game.gameBoard} game={game} play={play} />
  ) : (
    <pre class="text-board scrolls" tabIndex={0} role="group" aria-label="Board">
      {game.boardText}
    </pre>
  );

const Cover = () => (
  <>
    <rect width="320" height="180" fill="#2a2433" />
    <g fill="none" stroke-width="8" stroke-linecap="round" stroke-linejoin="round">
      <path d="M104 48h112M104 72h72" stroke="#6f6385" />
      <path d="m104 100 20 17-20 17m38 0h30" stroke="#ffd27d" />
    </g>
  </>
);
