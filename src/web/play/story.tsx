import { useEffect, useState } from 'preact/hooks';
import type { WatchedGame } from '../api/types';
import type { EventLog } from '../state/event-log';
import { Failure } from '../ui/failure';
import { Panel } from '../ui/panel';

const TURNS_AT_A_TIME = 200;

/** What is worth reading again, up to the turn on show. One player's plain steps are not. */
export function Story({ log, game }: { log: EventLog; game: WatchedGame }) {
  const [span, setSpan] = useState(TURNS_AT_A_TIME);
  const { events, error } = log.contents.value;
  const first = game.turn - span + 1;
  useEffect(() => log.reachBackTo(first), [log, first]);

  const told = (game.turn === 0 ? game.events.toReversed() : events).filter(
    ({ turn, type }) => turn >= first && turn <= game.turn && (game.seats ?? type !== 'moved'),
  );
  function retry() {
    log.catchUp(game);
    log.reachBackTo(first);
  }
  return (
    <Panel title="The story so far">
      <ol class="log scrolls" tabIndex={0} aria-label="Events, newest first">
        {told.map(({ turn, type, message }, index) => (
          <li key={told.length - index} data-event={type}>
            <span class="count">{turn}</span>
            <span>{message}</span>
          </li>
        ))}
        {told.length === 0 && first <= 1 && <li class="quiet">Nothing to tell yet.</li>}
        {first > 1 && (
          <li>
            <button class="small" onClick={() => setSpan(span + TURNS_AT_A_TIME)}>
              Show turns before {first}
            </button>
          </li>
        )}
      </ol>
      <Failure error={error} retry={retry} />
    </Panel>
  );
}
