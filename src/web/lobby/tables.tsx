import { api } from '../api/client';
import type { Table } from '../api/types';
import { usePolling } from '../challenges/polling';
import { uiOf } from '../games';
import { USUAL_TURN_LIMIT } from '../play/game-layout';
import { joinLink } from '../seats/join';
import { clockInWords } from '../seats/seat-fields';
import { bookmarkAtTable } from '../state/bookmarks';
import { guideOf } from '../state/resource';
import { playLink } from '../state/route';
import { optionSchemas } from '../state/setup';
import { Panel } from '../ui/panel';
import { counted, listed } from '../ui/words';

export function Tables() {
  const tables = usePolling(api.tables).data?.items ?? [];
  if (tables.length === 0) return null;
  return (
    <Panel title="Waiting tables">
      <ul class="rows games">
        {/* Oldest first, so that a new one moves no row from under the pointer. */}
        {tables.toReversed().map((table) => (
          <TableRow key={table.watchId} table={table} />
        ))}
      </ul>
    </Panel>
  );
}

function TableRow({ table }: { table: Table }) {
  const { watchId, kind, seats, freeSeats } = table;
  const { title } = uiOf(kind);
  const names = listed(seats.flatMap(({ playerName }) => playerName ?? []));
  const own = bookmarkAtTable(watchId);
  const verb = own ? 'Return' : 'Join';
  return (
    <li>
      <div class="grows">
        <span>
          <strong>{title}</strong> with <bdi>{names}</bdi>
        </span>
        <small>{[`${counted(freeSeats, 'seat')} free`, ...termsOf(table)].join(', ')}</small>
      </div>
      <a
        class="button small primary"
        href={own ? playLink(own.id) : joinLink('table', watchId, table)}
        aria-label={`${verb}: ${title} with ${names}`}
      >
        {verb}
      </a>
    </li>
  );
}

/** The clock, and whatever else is not as usual. */
function termsOf({ kind, moveSeconds, botLevel, maxTurns, options }: Table): string[] {
  const guide = guideOf(kind);
  const changed = Object.entries(guide ? optionSchemas(guide) : {}).filter(
    ([name, schema]) => JSON.stringify(options[name]) !== JSON.stringify(schema.default),
  );
  return [
    moveSeconds ? `${clockInWords(moveSeconds)} a move` : 'no clock',
    ...(botLevel ? [`bots at level ${botLevel}`] : []),
    ...(maxTurns < USUAL_TURN_LIMIT ? [`up to ${counted(maxTurns, 'turn')}`] : []),
    ...changed.map(([name, { title = name }]) => `${title}: ${JSON.stringify(options[name])}`),
  ];
}
