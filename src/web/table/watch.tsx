import { useEffect, useState } from 'preact/hooks';
import { useObserved } from '../state/observed';
import { Spectator } from '../state/spectator';
import { Narrator } from './narrator';
import { EmptyTable, Table } from './table';

export function Watch({ watchId }: { watchId: string }) {
  const [spectator] = useState(() => new Spectator(watchId));
  const { game, journal, isLive, error } = useObserved(spectator);
  useEffect(() => spectator.leave, [spectator]);
  if (!game) return <EmptyTable error={error} />;

  const connection = isLive ? 'Watching live' : 'Connecting…';
  return (
    <Table
      game={game}
      journal={journal}
      badge={game.status === 'playing' ? connection : 'Finished'}
    >
      <Narrator events={game.events} />
    </Table>
  );
}
