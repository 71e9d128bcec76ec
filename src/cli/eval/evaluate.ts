import { constants } from 'node:os';
import { printable } from '../../common/fault';
import { stopBots } from './bots';
import { RunStopped } from './bots/bot';
import { runChallenge } from './challenge-run';
import { runLocally } from './local-run';
import { formatReport, type Report } from './report';
import type { EvalSettings } from './settings';

export async function evaluate(kind: string | undefined, settings: EvalSettings): Promise<void> {
  process.on('exit', stopBots);
  // By way of `exit`, which stops the bots' own processes.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const report = await run(kind, settings)
    .catch((error: unknown) => {
      throw error instanceof RunStopped ? explained(error, settings) : error;
    })
    .finally(stopBots);
  console.log(settings.json ? JSON.stringify(report, null, 2) : formatReport(report));
}

function explained({ message }: RunStopped, { out, challenge }: EvalSettings): Error {
  const advice = challenge
    ? "Run it again with the same token to go on; a league's clock runs meanwhile."
    : out === undefined
      ? 'With --out, a run can be resumed.'
      : 'Run the same command again to go on.';
  const reason = printable(message.replace(/\.$/, ''));
  return new Error(`A bot stopped the run, and forfeited nothing by it: ${reason}. ${advice}`);
}

function run(kind: string | undefined, settings: EvalSettings): Promise<Report> {
  const { bots, server, challenge } = settings;
  if (bots.length === 0) {
    throw new Error(
      'Name a bot, as in --bot random, --bot ./bot.mjs or --command "python3 bot.py".',
    );
  }
  if (settings.transcripts && settings.out === undefined) {
    throw new Error('Give --out a folder in which --transcripts can keep them.');
  }
  if (server && challenge) return runChallenge({ server, id: challenge, kind }, settings);
  if (server ?? challenge) throw new Error('Give --server and --challenge together, or neither.');
  if (kind === undefined) throw new Error('Name a game, as in "parlor eval pokemon --bot random".');
  return runLocally(kind, settings);
}
