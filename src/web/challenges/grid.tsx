import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { range, sum } from '../../common/lists';
import { capitalised, counted } from '../ui/words';
import { IDLE_MINUTES, type Activity, type EntrantRow } from './activity';
import type { Challenge, Entrant } from './api';
import { PointsCell, ResultCell } from './result-cell';
import { inHalves, nameOf, roundNoun } from './words';

/** The table is drawn again every few seconds, so it grows only when asked to. */
const CELLS_AT_A_TIME = 4000;
const OPPONENTS_AT_A_TIME = 40;
const GAMES_IN_A_CELL = 10;

interface Props {
  challenge: Challenge;
  rows: EntrantRow[];
  manage: (entrant: Entrant) => void;
}

interface Column {
  key: string | number;
  heading: string;
  /** What a heading that is only a number stands for. */
  title?: string;
  cell: (row: EntrantRow) => ComponentChild;
}

const roundColumns = ({ id, rounds }: Challenge): Column[] =>
  range(rounds).map((index) => ({
    key: index,
    heading: `Round ${index + 1}`,
    cell: ({ results: { [index]: result }, activity }) =>
      result && <ResultCell id={id} result={result} isIdle={activity === 'idle'} />,
  }));

const RATING: Column = {
  key: 'rating',
  heading: 'Rating',
  cell: ({ entrant }) => entrant.rating?.toFixed(0),
};

const POINTS: Column = {
  key: 'points',
  heading: 'Points',
  cell: ({ results }) => inHalves(sum(results.map(({ points = 0 }) => points))),
};

/** A column of a cross table: each row's latest games against one opponent. */
const opponentColumn = ({ id }: Challenge, { entrant: opponent, number }: EntrantRow): Column => ({
  key: opponent.id,
  heading: `${number}`,
  title: nameOf(opponent),
  cell: ({ entrant, results }) => (
    <div class={entrant === opponent ? 'pair self' : 'pair'}>
      {results
        .filter(({ opponents }) => opponents?.some(({ entrantId }) => entrantId === opponent.id))
        .slice(-GAMES_IN_A_CELL)
        .map((result) => (
          <PointsCell key={result.round} id={id} result={result} />
        ))}
    </div>
  ),
});

/** Entrants by rounds or, in a league, by opponents. */
export function Grid({ challenge, rows, manage }: Props) {
  const isLeague = challenge.pairingSystem !== undefined;
  const step = isLeague ? OPPONENTS_AT_A_TIME : Math.ceil(CELLS_AT_A_TIME / (challenge.rounds + 2));
  const [limit, setLimit] = useState(step);
  const [only, setOnly] = useState<Activity>();
  const rowsWith = (activity?: Activity) =>
    rows.filter((row) => !activity || row.activity === activity);
  const matching = rowsWith(only);
  const columns = isLeague
    ? [
        challenge.pairingSystem === 'ladder' ? RATING : POINTS,
        ...rows.slice(0, limit).map((row) => opponentColumn(challenge, row)),
      ]
    : roundColumns(challenge);
  const filters: Activity[] = [
    'playing',
    ...(isLeague ? (['waiting'] as const) : []),
    'idle',
    'not begun',
    'finished',
    // Only the last is left out while it is empty, so that the buttons stay where they are.
    ...(rowsWith('stopped').length > 0 ? (['stopped'] as const) : []),
  ];
  return (
    <>
      <p class="quiet">
        {isLeague
          ? 'A cell has what the row’s entrant scored against the one with that number. A score opens its game.'
          : 'A cell opens its game.'}{' '}
        A name lets you rename, remove or give a new token. Idle means no move for {IDLE_MINUTES}{' '}
        minutes, with {roundNoun(challenge)}s left to play.
      </p>
      <div class="choices" role="group" aria-label="Show only">
        {[undefined, ...filters].map((activity) => (
          <button
            key={activity}
            class="small"
            aria-pressed={only === activity}
            onClick={() => setOnly(activity)}
          >
            {capitalised(activity ?? 'all')} {rowsWith(activity).length}
          </button>
        ))}
      </div>
      <div
        class={`entrant-grid scrolls ${isLeague ? 'cross-table' : ''}`}
        tabIndex={0}
        role="group"
        aria-label={isLeague ? 'Cross table' : 'Entrants by rounds'}
      >
        <table>
          <thead>
            <tr>
              <th>Name</th>
              <th>Now</th>
              {columns.map(({ key, heading, title }) => (
                <th key={key} title={title} aria-label={title}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {matching.slice(0, limit).map((row) => (
              <Row
                key={row.entrant.id}
                row={row}
                isNumbered={isLeague}
                columns={columns}
                manage={manage}
              />
            ))}
          </tbody>
        </table>
      </div>
      {(isLeague ? rows : matching).length > limit && (
        <button class="small" onClick={() => setLimit(limit + step)}>
          Show more
        </button>
      )}
    </>
  );
}

interface RowProps extends Pick<Props, 'manage'> {
  row: EntrantRow;
  isNumbered: boolean;
  columns: Column[];
}

function Row({ row, isNumbered, columns, manage }: RowProps) {
  const { entrant, activity, minutes } = row;
  return (
    <tr>
      <th scope="row">
        {isNumbered && <span class="number">{row.number}</span>}
        <button class="small plain" aria-haspopup="dialog" onClick={() => manage(entrant)}>
          <bdi>{nameOf(entrant)}</bdi>
        </button>
      </th>
      <td data-activity={activity}>
        {capitalised(activity)}{' '}
        {['idle', 'waiting'].includes(activity) && minutes > 0 && duration(minutes)}
      </td>
      {columns.map(({ key, cell }) => (
        <td key={key}>{cell(row)}</td>
      ))}
    </tr>
  );
}

function duration(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `${minutes} min`;
  return hours < 24 ? `${hours} h` : counted(Math.floor(hours / 24), 'day');
}
