import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { WaitingRequests } from '../api/waiting';
import type { Services } from '../services';
import type { Tally } from '../services/activity';

/** Not prom-client's default metrics, whose monitors cannot be stopped when an app closes. */
export function createMetrics(waiting: WaitingRequests, { activity, notices }: Services) {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number | Promise<number>) =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });
  const counter = (name: string, help: string, tally: Tally) =>
    new Counter({
      name,
      help,
      labelNames: ['kind', 'outcome'],
      registers,
      collect() {
        this.reset();
        for (const { count, ...labels } of tally) this.inc(labels, count);
      },
    });

  counter(
    'parlor_games_total',
    'Games started, forked, imported, won, lost or ended.',
    activity.games,
  );
  counter('parlor_moves_total', 'Moves accepted or refused.', activity.moves);
  gauge('parlor_open_streams', 'Open streams and waiting requests.', () => waiting.size);
  if (notices) {
    counter(
      'parlor_notices_total',
      'Notices delivered, failed, outdated or abandoned.',
      notices.outcomes,
    );
    // The other metrics matter most while the database is away.
    const waiting = () => notices.countWaiting().catch(() => NaN);
    gauge('parlor_notices_waiting', 'Notices not yet delivered, in all processes.', waiting);
  }
  gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  new Counter({
    name: 'process_cpu_seconds_total',
    help: 'User and system CPU time.',
    registers,
    collect() {
      const { user, system } = process.cpuUsage();
      this.reset();
      this.inc((user + system) / 1e6);
    },
  });
  const durations = new Histogram({
    name: 'parlor_http_request_duration_seconds',
    help: 'Time from the start of a request to the end of its response.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });
  return { registry, durations };
}
