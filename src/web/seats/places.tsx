import type { GameProps } from '../games/game-ui';
import { nameAt, seatOf } from './seats';

/** Nothing for two who keep no score, where the winner's name says it all. */
export function Places({ game }: GameProps) {
  const placed = game.seats?.filter(({ place }) => place !== undefined) ?? [];
  const hasScores = placed.some(({ score }) => score !== undefined);
  if (placed.length <= 2 && !hasScores) return null;
  return (
    <table class="places" aria-label="Places">
      <thead>
        <tr>
          <th>Place</th>
          <th>Player</th>
          {hasScores && <th>Score</th>}
        </tr>
      </thead>
      <tbody>
        {placed
          .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
          .map(({ seat, place, score, hasLeft }) => (
            <tr key={seat}>
              <td>{place}</td>
              <td>
                <bdi>{nameAt(game, seat)}</bdi>
                {seat === seatOf(game) && ' (you)'}
                {hasLeft && ', left'}
              </td>
              {hasScores && <td>{score}</td>}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
