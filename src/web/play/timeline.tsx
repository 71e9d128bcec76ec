import type { ComponentChildren } from 'preact';
import type { Game } from '../api/types';
import { bookmarkOf } from '../state/bookmarks';
import { permissionsOf } from '../state/permissions';
import { playLink } from '../state/route';
import type { Session } from '../state/session';
import { counted } from '../ui/words';

interface SliderProps {
  now: number;
  /** Where it stands, while that is not at the present. */
  turn?: number;
  lookAt: (turn: number) => void;
  children: ComponentChildren;
}

export const Slider = ({ now, turn = now, lookAt, children }: SliderProps) => (
  <div class="timeline">
    <label for="timeline">Past turns</label>
    <input
      id="timeline"
      type="range"
      max={now}
      value={turn}
      disabled={now === 0}
      aria-valuetext={`Turn ${turn} of ${now}`}
      onInput={(event) => lookAt(event.currentTarget.valueAsNumber)}
      // After a drag, the arrow keys go back to the game.
      onPointerUp={(event) => event.currentTarget.closest('main')?.focus({ preventScroll: true })}
    />
    <span class="count" aria-hidden="true">
      {turn} / {now}
    </span>
    {children}
  </div>
);

export function Timeline({ session, game }: { session: Session; game: Game }) {
  const now = game.turn;
  const turn = session.past.turn.value;
  const { noUndo } = permissionsOf(game);
  return (
    <Slider now={now} turn={turn} lookAt={session.lookAt}>
      {turn === undefined ? (
        <WayBack game={game} />
      ) : (
        <div class="choices">
          <p>
            {noUndo ??
              `Playing on from here sets ${counted(now - turn, 'later turn')} aside, to go back to if you wish.`}
          </p>
          {!noUndo && (
            <button class="small" onClick={session.playFromPast}>
              Play on from here
            </button>
          )}
          <button class="small primary" onClick={() => session.lookAt(now)}>
            Back to now
          </button>
        </div>
      )}
    </Slider>
  );
}

function WayBack({ game }: { game: Game }) {
  const undo = bookmarkOf(game.id)?.undo;
  if (!undo) return null;
  return (
    <div class="choices">
      <p role="status">
        You went back to turn {undo.turn} and set {counted(undo.leftTurn - undo.turn, 'turn')}{' '}
        aside.
      </p>
      <a class="button small" href={playLink(undo.leftId)}>
        Return to turn {undo.leftTurn}
      </a>
    </div>
  );
}
