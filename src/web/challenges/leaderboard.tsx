import { useState } from 'preact/hooks';
import { isCompact } from '../state/screen';
import { challenges, type Challenge, type LeaderboardRow } from './api';
import { ChallengeFrame, NoChallenge } from './frame';
import { entryAddress, roundLink } from './links';
import { usePolling } from './polling';
import { inHalves, nameOf, roundNoun } from './words';

/** As many as can be read on one screen from the back of a room, in two columns. */
const SHOWN_AT_FIRST = 40;
const MOST_IN_ONE_COLUMN = 12;
const MOST_SHOWN = 1000;

async function load(id: string, limit: number) {
  const [challenge, board] = await Promise.all([
    challenges.get(id),
    challenges.leaderboard(id, limit),
  ]);
  return { challenge, rows: board.items, hasMore: board.nextCursor !== undefined };
}

export function LeaderboardPage({ id }: { id: string }) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const { data, error } = usePolling(() => load(id, limit), limit);
  if (!data) return <NoChallenge error={error} />;

  const { challenge, rows, hasMore } = data;
  const isSplit = !isCompact.value && rows.length > MOST_IN_ONE_COLUMN && limit === SHOWN_AT_FIRST;
  const height = isSplit ? Math.ceil(rows.length / 2) : rows.length;
  const columns = [rows.slice(0, height), rows.slice(height)].filter(({ length }) => length > 0);
  return (
    <ChallengeFrame challenge={challenge} tab="Leaderboard" error={error}>
      <div class="panel standings" style={{ '--rows': height + 1, '--columns': columns.length }}>
        {rows.length === 0 && <p>Nobody has entered yet.</p>}
        {columns.map((column, index) => (
          <Standings key={index} challenge={challenge} rows={column} />
        ))}
      </div>
      <footer>
        <p class="grows quiet">
          {challenge.status === 'open'
            ? `Play at ${entryAddress(id)}`
            : `Final results. A name opens its ${roundNoun(challenge)}s.`}
          {challenge.pairingSystem === 'ladder' && ' · Ranked by rating less twice its ±.'}
        </p>
        {hasMore && limit < MOST_SHOWN && (
          <button class="small" onClick={() => setLimit(MOST_SHOWN)}>
            Show more
          </button>
        )}
        {hasMore && rows.length === MOST_SHOWN && (
          <a href={`v1/challenges/${id}/leaderboard?format=csv`} download="leaderboard.csv">
            Download all
          </a>
        )}
        {document.fullscreenEnabled && !isCompact.value && (
          <button class="small" onClick={toggleFullScreen}>
            Full screen
          </button>
        )}
      </footer>
    </ChallengeFrame>
  );
}

function toggleFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.querySelector('main')?.requestFullscreen();
}

interface Column {
  heading: string;
  cell: (row: LeaderboardRow) => string;
  /** Whether the rank goes by it. */
  isScore?: boolean;
}

function columnsOf({ rounds, pairingSystem }: Challenge): Column[] {
  if (!pairingSystem) {
    return [
      { heading: 'Played', cell: ({ played }) => `${played}/${rounds}` },
      { heading: 'Progress', cell: (row) => row.meanProgress.toFixed(1), isScore: true },
      { heading: 'Turns', cell: (row) => row.totalTurns.toLocaleString() },
    ];
  }
  const isLadder = pairingSystem === 'ladder';
  const record: Column = {
    heading: 'W–D–L',
    cell: (row) => [row.won, row.drawn, row.lost].join('–'),
  };
  const rating: Column = {
    heading: 'Rating',
    cell: ({ rating = 0 }) => rating.toFixed(0),
    isScore: isLadder,
  };
  return isLadder
    ? [
        record,
        rating,
        { heading: '±', cell: ({ ratingDeviation = 0 }) => ratingDeviation.toFixed(0) },
      ]
    : [
        record,
        { heading: 'Points', cell: ({ points = 0 }) => inHalves(points), isScore: true },
        rating,
      ];
}

/** The length of the bar behind a name, from 0 to 100. */
function shareOf({ pairingSystem, rounds }: Challenge, row: LeaderboardRow): number {
  const { points = 0, played, meanProgress } = row;
  if (!pairingSystem) return meanProgress;
  return (100 * points) / Math.max(played, pairingSystem === 'ladder' ? 1 : rounds);
}

function Standings({ challenge, rows }: { challenge: Challenge; rows: LeaderboardRow[] }) {
  const columns = columnsOf(challenge);
  const linkTo = ({ entrantId, played }: LeaderboardRow) =>
    challenge.status === 'closed' && played > 0
      ? roundLink(challenge.id, { entrantId, round: 1 })
      : undefined;
  return (
    <table>
      <thead>
        <tr>
          <th>Rank</th>
          <th class="name">Name</th>
          {columns.map(({ heading }) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.entrantId} aria-current={row.entrantId === challenge.ownEntry?.id}>
            <td class="rank">{row.rank ?? '–'}</td>
            <th
              class="name"
              scope="row"
              title={row.name}
              style={{ '--share': `${shareOf(challenge, row)}%` }}
            >
              <a href={linkTo(row)}>
                <bdi>{nameOf(row)}</bdi>
              </a>{' '}
              {row.rank === undefined && <small>organiser</small>}
            </th>
            {columns.map(({ heading, cell, isScore }) => (
              <td key={heading} class={isScore ? 'score' : undefined}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
