import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameBoard } from '../../api/types';
import { seatOf } from '../../seats/seats';
import { notify } from '../../state/notices';
import { Dialog } from '../../ui/dialog';
import type { GameProps } from '../game-ui';
import { Area } from './area';
import { MoveButtons } from './move-buttons';

const MOST_NAMED = 4;

/** Where choosing these cells leads: the moves that they make, and the cells that can come next. */
function following(moves: GameBoard['moves'], chosen: string[]) {
  const begun = moves.filter(({ cells }) => chosen.every((id, index) => cells[index] === id));
  const whole = begun.filter(({ cells }) => chosen.length > 0 && cells.length === chosen.length);
  return {
    made: [...new Set(whole.map(({ move }) => move))],
    next: new Set(begun.flatMap(({ cells }) => cells[chosen.length] ?? [])),
  };
}

/** A game's `gameBoard`, on which a move is made by choosing its cells in order. */
export function CellBoard({ board, game, play }: GameProps & { board: GameBoard }) {
  const [chosen, setChosen] = useState<string[]>([]);
  const moves = play ? board.moves : [];
  // Another seat's move, made at the same time, leaves a choice as it is if it changes no option.
  useLayoutEffect(() => setChosen([]), [JSON.stringify(moves)]);
  const { made, next } = following(moves, chosen);
  const { next: first } = following(moves, []);

  function playChosen(move: string) {
    setChosen([]);
    play?.(move);
  }

  function whyNot(id: string) {
    if (
      moves.length === 0 &&
      game.seats?.every(({ seat, isActive }) => !isActive || seat !== seatOf(game))
    )
      return 'It is not your move yet.';
    const cells = board.areas.flatMap((area) => area.cells);
    const name = cells.find((cell) => cell.id === id)?.label;
    const playable = cells.filter((cell) => first.has(cell.id)).map(({ label }) => label);
    const advice = playable.length > 0 && playable.length <= MOST_NAMED;
    return `${name}: the rules allow no move with this now.${advice ? ` You can choose: ${playable.join('; ')}.` : ''}`;
  }

  function choose(id: string) {
    if (!next.has(id) && chosen.includes(id)) return setChosen(chosen.slice(0, chosen.indexOf(id)));
    const cells = next.has(id) ? [...chosen, id] : first.has(id) ? [id] : [];
    // With a choice begun, such a click only lets it go.
    if (play) notify(cells.length === 0 && chosen.length === 0 ? whyNot(id) : '');
    const then = following(moves, cells);
    const [move, other] = then.made;
    if (move !== undefined && other === undefined && then.next.size === 0) playChosen(move);
    else setChosen(cells);
  }

  return (
    <div
      class={chosen.length > 0 ? 'cell-board scrolls is-choosing' : 'cell-board scrolls'}
      role="group"
      aria-label="Board"
      onKeyDown={({ key }) => key === 'Escape' && setChosen([])}
    >
      {board.areas.map((area, index) => (
        <Area key={index} {...{ area, chosen, next, first, choose }} />
      ))}
      {made.length > 0 &&
        (next.size > 0 ? (
          <MoveButtons moves={made} game={game} play={playChosen} />
        ) : (
          <Dialog title="Which move?" onClose={() => setChosen([])}>
            {(close) => (
              <>
                <MoveButtons
                  moves={made}
                  game={game}
                  play={(move) => {
                    close();
                    playChosen(move);
                  }}
                />
                <button onClick={close}>Cancel</button>
              </>
            )}
          </Dialog>
        ))}
    </div>
  );
}
