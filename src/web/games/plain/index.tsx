import type { Guide } from '../../api/types';
import type { GameProps, GameUi } from '../game-ui';
import { CellBoard } from './cell-board';
import { Controls } from './controls';
import { BoardCover, TextCover } from './covers';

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
    Cover: guide?.hasBoard ? () => <BoardCover kind={kind} /> : TextCover,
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
