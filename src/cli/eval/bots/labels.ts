import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { BotSource } from '../settings';

const LABELLED = {
  bot: /^([^=]+)=(.+)$/s,
  command: /^([\p{L}\p{N}_][\p{L}\p{N}_.:/+@-]*)=(.+)$/su,
};

/** Reads `BOT` or `NAME=BOT`. */
export function parseBot(type: BotSource['type'], text: string): BotSource {
  const [, label, source] = LABELLED[type].exec(text) ?? [];
  if (!label || !source) return { type, source: text };
  const isWhole = type === 'bot' ? existsSync(text) : setsVariable(label, source);
  return isWhole ? { type, source: text } : { type, source, label };
}

/** Tells `MODEL=small python3 bot.py`, which is all for the shell, from `PPO=python3 bot.py`. */
function setsVariable(name: string, rest: string): boolean {
  const [, value] = /^([^\s=]+)\s+\S/.exec(rest) ?? [];
  if (process.platform === 'win32' || !/^[A-Z_][A-Z\d_]*$/.test(name) || !value) return false;
  const isProgram = 'file=$(command -v "$0") && [ -f "$file" ] && [ -x "$file" ]';
  return spawnSync('sh', ['-c', isProgram, value]).status !== 0;
}

/** A bot without a label is named by its source, with a number if that is given more than once. */
export function namesOf(bots: readonly BotSource[]): string[] {
  const names = bots.map(({ label, source }, index) => {
    const count = bots
      .slice(0, index + 1)
      .filter((one) => !one.label && one.source === source).length;
    return label ?? (count > 1 ? `${source} (${count})` : source);
  });
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new Error(`Two bots are named ${repeated}; give each a name of its own.`);
  return names;
}
