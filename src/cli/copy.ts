import { isPath, isPostgres, printable, reasonOf } from '../store/urls';

export async function copy(from: string, to: string): Promise<void> {
  if (!isPath(from) || !isPostgres(to)) {
    throw new Error('copy takes a SQLite file, then a postgres://… URL');
  }
  const { copyToPostgres } = await import('../store/postgres/copy.js');
  await copyToPostgres(from, to, showProgress).catch((cause: unknown) => {
    throw new Error(`Nothing was copied to ${printable(to)}: ${reasonOf(cause)}`);
  });
  console.log(`Copied ${from} to ${printable(to)}, and the counts agree.`);
}

function showProgress(table: string, copied: number, total: number) {
  const line = `${table}: ${copied} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${copied === total ? '\n' : ''}`);
  else if (copied > 0 || total === 0) console.error(line);
}
