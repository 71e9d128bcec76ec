import { useState } from 'preact/hooks';
import { isInPlay } from '../../seats/seats';
import type { GameProps } from '../game-ui';
import { MoveButtons } from './move-buttons';
import { OpenMoveForm } from './open-move-form';

/**
 * A button for each legal move that is not made on the board, a form for each open move, and a
 * box to type any move.
 */
export function Controls({ game, play }: GameProps) {
  const [typed, setTyped] = useState('');
  const onBoard = new Set(
    game.gameBoard?.moves.flatMap(({ move, cells }) => (cells.length > 0 ? move : [])),
  );
  const moves = game.legalMoves.filter((move) => !onBoard.has(move));

  // Above a form, the prompt is about that form, and must not draw its reply into the box.
  const hasForm = Boolean(game.openMoves?.length);

  function submit(event: Event) {
    event.preventDefault();
    if (!play || typed.trim() === '') return;
    play(typed);
    setTyped('');
  }

  return (
    <>
      {hasForm && <p class="open-prompt">{game.prompt}</p>}
      {game.openMoves?.map((open) => (
        <OpenMoveForm key={open.move} {...{ open, game, play }} />
      ))}
      {moves.length > 0 && <MoveButtons moves={moves} game={game} play={play} />}
      <form class="typed-move" onSubmit={submit}>
        <input
          aria-label="Type a move"
          placeholder={hasForm ? 'Or type a move' : promptOf(game)}
          autocomplete="off"
          autocapitalize="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button aria-disabled={!play}>Play</button>
      </form>
    </>
  );
}

/** While a seat has no move, the server's prompt is meant for a program. */
function promptOf(game: GameProps['game']): string {
  if (game.status !== 'playing') return isInPlay(game) ? 'You have left the game' : game.prompt;
  const isWaiting = game.seats && game.legalMoves.length === 0;
  if (isWaiting) return 'Wait for your move';
  return /\w/.test(game.prompt) ? game.prompt : 'Type a move';
}
