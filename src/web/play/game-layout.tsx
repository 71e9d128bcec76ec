import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { WatchedGame } from '../api/types';
import { uiOf } from '../games';
import type { GameProps } from '../games/game-ui';
import { SeatList } from '../seats/seat-list';
import { callFor } from '../seats/seats';
import { Waiting } from '../seats/waiting';
import type { EventLog } from '../state/event-log';
import { titleWithCall } from '../state/live-games';
import { LOBBY_LINK } from '../state/route';
import { Failure } from '../ui/failure';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';
import { Progress } from '../ui/progress';
import { Ending } from './ending';

const TURNS_AT_A_TIME = 200;

interface Props extends GameProps {
  /** The game as it is now, while `game` may be a past turn of it. */
  now: GameProps['game'];
  isMoveSent?: boolean;
  log: EventLog;
  /** At the end of the heading's line. */
  heading?: ComponentChildren;
  /** Stays on the screen with the board: what just happened, and the controls. */
  children: ComponentChildren;
  /** Right under those. */
  footer?: ComponentChildren;
  /** What is offered once the game is over. */
  next?: ComponentChildren;
  aside?: ComponentChildren;
}

/** One game, laid out alike for its player and for a spectator. */
export function GameLayout(props: Props) {
  const { game, now, isMoveSent, play, log, heading, children, footer, next, aside } = props;
  const { title, Board, Details } = uiOf(game.kind);
  const call = 'id' in now && !isMoveSent ? callFor(now) : undefined;
  return (
    <Page class="game" data-kind={game.kind} title={titleWithCall(call, title)}>
      <header class="heading">
        <h1>{title}</h1>
        <p>
          <bdi class="player">{game.playerName}</bdi>
          <span class="turn">Turn {game.turn}</span>
          {game.maxTurns < USUAL_TURN_LIMIT && <span>of {game.maxTurns}</span>}
        </p>
        {!game.seats && <Progress percent={game.progress} />}
        {heading}
      </header>
      <div class="column">
        <div class="stage">
          <SeatList game={now} isMoveSent={isMoveSent} />
          <div class="play-area" data-sent={isMoveSent || undefined}>
            <div class="board">
              <Board game={game} play={play} />
              {game.isWaiting && <Waiting game={game} play={play} />}
              {game.status !== 'playing' && <Ending game={game}>{next}</Ending>}
            </div>
            {children}
          </div>
          {footer}
        </div>
        {Details && <Details game={game} play={play} />}
      </div>
      <div class="column">
        <Story log={log} game={game} />
        {aside}
      </div>
    </Page>
  );
}

export const USUAL_TURN_LIMIT = 20_000;

export function NoGame({ error, children }: { error?: string; children?: ComponentChildren }) {
  return (
    <Page class="empty">
      <h1>{error ? 'This game cannot be opened' : 'Loading…'}</h1>
      <p role="alert">{error}</p>
      {error && children}
      {error && (
        <div class="choices">
          <button onClick={() => location.reload()}>Try again</button>
          <a class="button primary" href={LOBBY_LINK}>
            Choose a game
          </a>
        </div>
      )}
    </Page>
  );
}

/** What is worth reading again, up to the turn on show. One player's plain steps are not. */
function Story({ log, game }: { log: EventLog; game: WatchedGame }) {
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
