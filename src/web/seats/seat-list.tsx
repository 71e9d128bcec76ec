import { useEffect, useState } from 'preact/hooks';
import { serverTime } from '../api/http';
import type { Seat } from '../api/types';
import type { GameProps } from '../games/game-ui';
import { nameAt, seatOf } from './seats';

/** Who plays, and whom the game is waiting for. */
export function SeatList({ game, isMoveSent }: GameProps & { isMoveSent?: boolean }) {
  const { seats, winners, deadline, isWaiting } = game;
  if (!seats) return null;
  // Of two, one who leaves has simply lost, and the end card says how.
  const isPair = seats.length === 2;

  function stateOf({ seat, playerName, isActive, isThinking, hasLeft }: Seat) {
    if (winners?.includes(seat)) return 'won';
    if (hasLeft && !isPair) return 'left';
    if (isWaiting && playerName === undefined) return 'not here yet';
    if (seat !== seatOf(game)) return isActive || isThinking ? 'thinking…' : '';
    if (isMoveSent) return 'move sent';
    return isActive ? 'your move' : '';
  }

  return (
    <div class="seats">
      <ul aria-label="Seats" aria-live="polite">
        {seats.map((seat) => (
          <li key={seat.seat} class={seat.isActive ? 'is-active' : undefined}>
            <span class="count">
              <span>Seat </span>
              {seat.seat}
            </span>{' '}
            <bdi>{seat.playerName && nameAt(game, seat.seat)}</bdi>{' '}
            {seat.seat === seatOf(game) && <span class="you">(you) </span>}
            {isBotInDisguise(seat) && <span class="quiet">(bot) </span>}
            {seat.team && !isWaiting && <small>team {seat.team} </small>}
            <em>{stateOf(seat)}</em>
          </li>
        ))}
      </ul>
      {deadline && <Clock deadline={deadline} />}
    </div>
  );
}

/** In a fork or an imported replay, a bot plays on under the name of the person who sat there. */
const isBotInDisguise = ({ isBot, playerName }: Seat) => isBot && playerName !== 'Bot';

function Clock({ deadline }: { deadline: string }) {
  const [now, setNow] = useState(serverTime);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverTime()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((Date.parse(deadline) - now) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <span class={seconds < 10 ? 'clock error' : 'clock'} role="timer" aria-label="Time left">
      {minutes < 60
        ? `${minutes}:${String(seconds % 60).padStart(2, '0')}`
        : `${Math.floor(minutes / 60)} h ${minutes % 60} min`}
    </span>
  );
}
