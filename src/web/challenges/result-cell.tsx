import type { ComponentChildren } from 'preact';
import { capitalised, counted } from '../ui/words';
import type { Challenge, RoundResult } from './api';
import { roundLink } from './links';
import { inHalves, nameOf, opponentsOf, ratingsOf, roundNoun } from './words';

const STANDINGS = { playing: 'in play', won: 'won', lost: 'lost', ended: 'ended' };

interface Props {
  /** The challenge's. */
  id: string;
  result: RoundResult;
  isIdle?: boolean;
}

const ResultLink = ({ id, result, isIdle, children }: Props & { children: ComponentChildren }) => (
  <a
    class="result"
    data-status={result.status === 'playing' && isIdle ? 'idle' : result.status}
    href={result.watchId && roundLink(id, result)}
    title={result.watchId ? undefined : 'Its player has deleted this game.'}
  >
    {children}
  </a>
);

/** One round of one entrant, which opens its game. */
export function ResultCell(props: Props) {
  const { round, status, progress, turn } = props.result;
  const score = status === 'won' ? 'Won' : `${progress}%`;
  const turns = status === 'playing' ? `on turn ${turn}` : `in ${counted(turn, 'turn')}`;
  return (
    <ResultLink {...props}>
      <strong>{score}</strong> <span>{turns}</span>
      <span class="unseen">
        : {nameOf(props.result)}, round {round}, {STANDINGS[status]}
      </span>
    </ResultLink>
  );
}

/** It was stopped, or annulled. A seat that has left a game in play has lost, but has no rating yet. */
const hasNoResult = ({ status, points, rating }: RoundResult) =>
  points === undefined && (status === 'ended' || rating !== undefined);

function outcomeOf(result: RoundResult): string {
  const { status, points } = result;
  if (points === 0.5) return 'drew';
  return hasNoResult(result) ? 'no result' : STANDINGS[status];
}

/** One game of a league, as a cross table shows it. */
export function PointsCell(props: Props) {
  const { result } = props;
  const pending = hasNoResult(result) ? '–' : '…';
  return (
    <ResultLink {...props}>
      <strong>{result.points === undefined ? pending : inHalves(result.points)}</strong>
      <span class="unseen">
        : {nameOf(result)} against {opponentsOf(result)}, {outcomeOf(result)}
      </span>
    </ResultLink>
  );
}

const GameCell = (props: Props) => (
  <ResultLink {...props}>
    <strong>{capitalised(outcomeOf(props.result))}</strong> against{' '}
    <bdi>{opponentsOf(props.result)}</bdi> {ratingsOf(props.result)?.change}
  </ResultLink>
);

/** A ladder may run to thousands of games. */
const MOST_LISTED = 100;

/** One entrant's rounds, or their latest. */
export function ResultList({
  challenge,
  results,
}: {
  challenge: Challenge;
  results: RoundResult[];
}) {
  const Cell = challenge.pairingSystem ? GameCell : ResultCell;
  return (
    <ul class="own-rounds">
      {results.slice(-MOST_LISTED).map((result) => (
        <li key={result.round}>
          <small>
            {capitalised(roundNoun(challenge))} {result.round}
          </small>
          <Cell id={challenge.id} result={result} />
        </li>
      ))}
    </ul>
  );
}
